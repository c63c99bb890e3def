// Plays a lesson from stretches that the server encodes on request, over a ribbon of the class.
// Users' text only ever goes into textContent.
const TYPE = 'video/mp4; codecs="avc1.42E028, mp4a.40.2"';
const FIRST_S = 4, STRETCH_S = 20, AHEAD_S = 3, PLAYING_AHEAD_S = 8, STEP_S = 5, FRAME_S = 0.04;

const clock = (s) => `${Math.floor(s / 60)}:${String(Math.floor(s % 60)).padStart(2, "0")}`;
const once = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, {once: true}));

function element(tag, text, style) {
  const made = Object.assign(document.createElement(tag), {textContent: text});
  Object.entries(style).forEach(([name, value]) => made.style.setProperty(name, value));
  return made;
}

class Player {
  constructor(root) {
    this.find = (name) => root.querySelector(name);
    this.video = this.find("video");
    this.time = 0;
    const video = this.video, click = (name, act) => (this.find(name).onclick = act);
    const toggle = () => (video.paused ? video.play().catch(() => {}) : video.pause());
    click(".play", toggle);
    click("video", toggle);
    click(".back", () => this.seek(this.time - STEP_S));
    click(".ahead", () => this.seek(this.time + STEP_S));
    click(".mute", () => (this.find(".mute").textContent = (video.muted = !video.muted) ? "Sound" : "Mute"));
    click(".whole", () => (document.fullscreenElement ? document.exitFullscreen() : this.find(".screen").requestFullscreen()));
    click(".mark", () => this.trigger("marked", this.time));
    click(".strips", (event) => this.pick(event));
    this.find(".speed").onchange = ({target}) => (video.playbackRate = video.defaultPlaybackRate = target.value);
    this.find(".seek").oninput = ({target}) => this.show((this.dragged = Number(target.value)));
    this.find(".seek").onchange = ({target}) => this.seek(Number(target.value), true);
    this.find(".screen").onkeydown = (event) => {
      const direction = {ArrowLeft: -1, ArrowRight: 1}[event.key];
      if (direction) event.preventDefault(), this.seek(this.time + direction * STEP_S);
    };
    video.onplay = () => (this.find(".play").textContent = "Pause", this.fill());
    video.onpause = () => (this.find(".play").textContent = "Play", this.rest("rested", this.time));
    video.ontimeupdate = video.onwaiting = () => {
      if (!video.readyState) return;
      this.time = video.currentTime;
      if (this.dragged === undefined) this.show(this.time);
      if (this.time > this.data.span[1] - 3 * FRAME_S) video.pause();
      this.fill();
    };
  }

  update(data, trigger, rest) {
    const before = this.data, changed = (name) => JSON.stringify(before?.[name]) !== JSON.stringify(data[name]);
    Object.assign(this, {data, trigger, rest});
    this.draw();
    if (changed("cue")) this.time = data.cue ? data.cue[0] : data.span[0];
    if (data.view && ["address", "view", "focus", "edits"].some(changed)) this.open();
    else if (changed("cue")) this.seek(this.time);
    this.show(this.time);
  }

  share(time) {
    const [start, end] = this.data.span;
    return `${100 * Math.min(1, Math.max(0, (time - start) / (end - start)))}%`;
  }

  draw() {
    const {data, find} = this;
    find(".screen").hidden = find(".playhead").hidden = !data.view;
    find(".mark").hidden = !data.marks;
    find(".ribbon").hidden = !data.seats.length;
    find(".ribbon").style.setProperty("--row", `${Math.max(12, Math.min(34, Math.floor(240 / data.seats.length)))}px`);
    [find(".seek").min, find(".seek").max] = data.span;
    if (data.ribbon) find("img").src = data.ribbon;
    const name = ([seat, label]) => Object.assign(element("div", label, {}), {className: seat === data.focus ? "focus" : ""});
    find(".names").replaceChildren(...data.seats.map(name));
    find(".axis").replaceChildren(...data.ticks.map(([time, text]) => element("span", text, {left: this.share(time)})));
    const rule = ([time, title]) => Object.assign(element("div", "", {left: this.share(time)}), {title});
    find(".rules").replaceChildren(...data.questions.map(rule));
    find(".legend").replaceChildren(...data.legend.map(([text, colour]) => element("span", text, {"--colour": colour})));
  }

  show(time) {
    this.find(".seek").value = time;
    this.find(".time").textContent = `${clock(time + 0.01)} / ${clock(Math.round(this.data.span[1]))}`;
    this.find(".playhead").style.left = this.share(time);
  }

  pick({clientX, clientY}) {
    const {left, top, width, height} = this.find(".strips").getBoundingClientRect(), {span, seats} = this.data;
    const time = span[0] + (span[1] - span[0]) * (clientX - left) / width;
    const row = Math.min(seats.length - 1, Math.floor(seats.length * (clientY - top) / height));
    this.seek(time);
    this.trigger("picked", [seats[row][0], time]);
  }

  seek(time) {
    const [start, end] = this.data.span;
    this.dragged = undefined;
    this.show((this.time = Math.max(start, Math.min(end - 4 * FRAME_S, time))));
    if (!this.data.view) return;
    if (this.bufferedUntil() === null) this.open();
    else this.video.currentTime = this.time;
    if (this.video.paused) this.rest("rested", this.time);
  }

  bufferedUntil() {
    const ranges = this.video.buffered;
    for (let i = 0; i < ranges.length; i++) {
      if (ranges.start(i) <= this.time + FRAME_S && this.time < ranges.end(i)) return ranges.end(i);
    }
    return null;
  }

  // Begins a new stream at the playhead. Seeking within what has arrived needs none.
  async open() {
    const {video} = this, playing = !video.paused, [start, end] = this.data.span;
    this.stream?.stop.abort();
    if (!window.MediaSource?.isTypeSupported(TYPE)) return this.complain("This browser cannot play H.264. Use Chrome, Edge, Firefox or Safari.");
    this.time = Math.max(start, Math.min(end - 4 * FRAME_S, this.time));
    const source = new MediaSource(), stream = {stop: new AbortController(), until: Math.max(start, this.time - FRAME_S)};
    this.stream = stream;
    URL.revokeObjectURL(video.src);
    video.src = URL.createObjectURL(source);
    video.currentTime = this.time;
    await once(source, "sourceopen");
    if (stream !== this.stream) return;
    source.duration = 1e6;
    stream.buffer = source.addSourceBuffer(TYPE);
    if (playing) video.play().catch(() => {});
    this.fill();
  }

  async fill() {
    const {stream, data} = this, paused = this.video.paused;
    if (!stream?.buffer || stream.busy || stream.until > this.time + (paused ? AHEAD_S : PLAYING_AHEAD_S)) return;
    const end = Math.min(data.span[1], stream.until + (paused ? FIRST_S : STRETCH_S));
    if (end - stream.until < FRAME_S) return;
    stream.busy = true;
    try {
      const query = new URLSearchParams({view: data.view, start: stream.until, end, focus: data.focus ?? ""});
      const response = await fetch(`${data.address}?${query}`, {signal: stream.stop.signal});
      if (!response.ok) return this.complain(await response.text());
      this.complain("");
      stream.buffer.timestampOffset = stream.until;
      for (let reader = response.body.getReader(), part; !(part = await reader.read()).done;) {
        stream.buffer.appendBuffer(part.value);
        await once(stream.buffer, "updateend");
      }
      Object.assign(stream, {until: end, busy: false});
      this.fill();
    } catch (error) {
      if (stream === this.stream) this.complain("The film stopped. Check that the dashboard is still running.");
    }
  }

  complain(text) {
    Object.assign(this.find(".problem"), {textContent: text, hidden: !text});
  }
}

const players = new WeakMap();

export default function ({data, parentElement, setTriggerValue, setStateValue}) {
  if (!players.has(parentElement)) players.set(parentElement, new Player(parentElement));
  players.get(parentElement).update(data, setTriggerValue, setStateValue);
  return () => players.get(parentElement).video.pause();
}
