// A picture or plan with labelled seats. Users' text only ever goes into textContent.
const percent = (share) => `${100 * share}%`;
const clamp = (value, margin = 0) => Math.min(1 - margin, Math.max(margin, value));

function place(element, [x1, y1, x2, y2]) {
  Object.assign(element.style, {left: percent(x1), top: percent(y1), width: percent(x2 - x1), height: percent(y2 - y1)});
  return element;
}

export default function ({data, parentElement, setTriggerValue}) {
  const [picture, image, layer] = [".picture", "img", ".layer"].map((name) => parentElement.querySelector(name));
  const newBox = () => layer.appendChild(Object.assign(document.createElement("div"), {className: "box"}));
  picture.dataset.mode = data.mode;
  picture.classList.toggle("small", Boolean(data.image) || data.labels.length > 30);
  picture.style.aspectRatio = data.size.join("/");
  picture.style.maxWidth = `${560 * data.size[0] / data.size[1]}px`;
  image.hidden = !data.image;
  if (data.image) image.src = data.image;
  layer.replaceChildren();
  for (const label of data.labels.filter(({x, y}) => x === clamp(x) && y === clamp(y))) {
    const button = layer.appendChild(document.createElement("button"));
    Object.assign(button, {textContent: label.text, title: label.title, className: label.dark ? "dark" : ""});
    button.appendChild(document.createElement("small")).textContent = label.value;
    Object.assign(button.style, {left: percent(clamp(label.x, 0.03)), top: percent(Math.min(label.y, 0.9)), background: label.fill});
    button.onclick = () => setTriggerValue("seat", label.seat);
  }
  data.boxes.forEach((box) => place(newBox(), box));

  const at = ({clientX, clientY}) => {
    const {left, top, width, height} = picture.getBoundingClientRect();
    return [clamp((clientX - left) / width), clamp((clientY - top) / height)];
  };
  picture.onpointerdown = (down) => {
    if (data.mode === "point") setTriggerValue("point", at(down));
    if (data.mode !== "box") return;
    const [x, y] = at(down), drawn = newBox();
    const box = (event) => {
      const [toX, toY] = at(event);
      return [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)];
    };
    picture.setPointerCapture(down.pointerId);
    picture.onpointermove = (event) => place(drawn, box(event));
    picture.onpointerup = (event) => {
      picture.onpointermove = picture.onpointerup = null;
      const [x1, y1, x2, y2] = box(event);
      if (x2 - x1 > 0.004 && y2 - y1 > 0.004) setTriggerValue("box", box(event));
      else drawn.remove();
    };
  };
}
