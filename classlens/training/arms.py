"""Draw an arm onto a seated student, or onto a neighbour, in the colours of their own sleeve and face.

Real raised hands are few, and come from a few rooms. Drawn ones put them in two thousand, and teach whose arm it is:
the same arm is a raised hand for one person and not for the next. Lengths are in head sizes, from the head's centre.
"""

import cv2
import numpy as np

from classlens.core import boxes
from classlens.perception.crops import OUTSIDE, Pyramid

HEAD_PX = 40
CANVAS_PX = (220, 270)
CENTRE_PX = np.array([110, 120])
NEIGHBOUR_HEADS = 2.6


def on_canvas(pyramid: Pyramid, head_xyxy: np.ndarray, others_xyxy: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The surroundings of a head at a fixed scale, and the heads in them, that one first."""
    scale, centre = HEAD_PX / float(boxes.sizes(head_xyxy)), boxes.centres(head_xyxy)
    level = max(0, int(np.log2(1.4 / scale)))
    placement = np.c_[np.eye(2) * scale * 2**level, CENTRE_PX - scale * centre]
    canvas = cv2.warpAffine(pyramid.level(level), placement, CANVAS_PX, borderValue=OUTSIDE)
    heads = (np.r_[head_xyxy[None], others_xyxy] - np.tile(centre, 2)) * scale + np.tile(CENTRE_PX, 2)
    return canvas, heads[np.hypot(*(boxes.centres(heads) - CENTRE_PX).T) < NEIGHBOUR_HEADS * HEAD_PX]


def with_arm(
    canvas: np.ndarray, heads: np.ndarray, blur_px: float, rng: np.random.Generator
) -> tuple[np.ndarray, bool]:
    """The canvas with one more arm, and whether it is the first head's own raised one."""
    if rng.random() < 0.4 and len(heads) > 1:
        owner, raised = int(rng.integers(1, len(heads))), True
    else:
        owner, raised = 0, rng.random() < 0.8
    centre, size = boxes.centres(heads[owner]), float(boxes.sizes(heads[owner]))
    side = rng.choice([-1, 1]) if owner == 0 or rng.random() < 0.2 else np.copysign(1, CENTRE_PX[0] - centre[0])
    joints = centre + size * (_raised(rng) if raised else _at_the_head(rng)) * [side, 1]
    rgb, alpha = _paint(canvas, joints, centre, size, raised and rng.random() < 0.8, rng)
    for head in heads[heads[:, 3] > heads[owner, 3] + 0.35 * size]:  # Those in front hide it.
        middle, extent = boxes.centres(head), head[2:] - head[:2]
        cv2.ellipse(alpha, (middle.tolist(), (0.9 * extent).tolist(), 0), 0, -1)
        cv2.ellipse(alpha, ((middle + np.array([0, 1.5]) * extent).tolist(), (2.1 * extent).tolist(), 0), 0, -1)
    alpha[cv2.inRange(canvas, np.array(OUTSIDE), np.array(OUTSIDE)) > 0] = 0
    rgb, alpha = (cv2.GaussianBlur(layer, (0, 0), blur_px * rng.uniform(0.8, 1.3)) for layer in (rgb, alpha))
    weight = alpha.astype(np.float32) / 255
    return cv2.blendLinear(rgb, canvas, weight, 1 - weight), raised and owner == 0


def _towards(degrees: float) -> np.ndarray:
    """0 is up, and 90 is away from the body."""
    return np.array([np.sin(np.radians(degrees)), -np.cos(np.radians(degrees))])


def _raised(rng: np.random.Generator) -> np.ndarray:
    """Shoulder, elbow, wrist and fingertips: a straight arm, a bent one, or an elbow on the desk."""
    shoulder, reach = np.array([rng.uniform(0.5, 0.8), rng.uniform(0.7, 1.0)]), rng.uniform(0.85, 1.15)
    upper, length = [(rng.uniform(0, 40), 1.1), (rng.uniform(50, 110), 0.7), (rng.uniform(120, 165), 0.6)][
        rng.integers(3)
    ]
    elbow = shoulder + reach * length * _towards(upper)
    lean = rng.normal(upper / 2 if upper < 45 else 2, 10)
    wrist = elbow + reach * rng.uniform(0.95, 1.25) * _towards(lean)
    return np.array([shoulder, elbow, wrist, wrist + reach * rng.uniform(0.6, 0.8) * _towards(rng.normal(lean, 12))])


def _at_the_head(rng: np.random.Generator) -> np.ndarray:
    """A hand at the chin, the cheek or the hair."""
    shoulder = np.array([rng.uniform(0.5, 0.8), rng.uniform(0.7, 1.0)])
    elbow, wrist, tips = [
        [(0.6, 1.7), (0.2, 0.75), (0.0, 0.25)],
        [(0.8, 1.6), (0.45, 0.6), (0.3, 0.0)],
        [(1.3, 0.5), (0.65, -0.2), (0.1, -0.45)],
    ][rng.integers(3)]
    return np.array([shoulder, rng.normal(elbow, 0.15), rng.normal(wrist, 0.06), rng.normal(tips, 0.06)])


def _paint(
    canvas: np.ndarray, joints: np.ndarray, centre: np.ndarray, size: float, open_hand: bool, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    shoulder, elbow, wrist, tips = joints
    skin, sleeve = np.zeros((2, *canvas.shape[:2]), np.uint8)

    def limb(layer: np.ndarray, a: np.ndarray, b: np.ndarray, width: float) -> None:
        cv2.line(
            layer,
            a.round().astype(int).tolist(),
            b.round().astype(int).tolist(),
            255,
            max(1, round(width * size)),
            cv2.LINE_AA,
        )

    along = tips - wrist
    across = np.array([-along[1], along[0]]) * rng.choice([-1, 1]) * rng.uniform(0.5, 1)
    limb(skin, shoulder, elbow, 0.34)
    limb(skin, elbow, (elbow + wrist) / 2, 0.29)
    limb(skin, elbow, wrist, 0.22)
    limb(skin, wrist + 0.25 * along, wrist + 0.45 * along, rng.uniform(0.26, 0.36))
    spread = rng.uniform(0.8, 1.8)
    for offset, length in ((-0.19, 0.86), (-0.06, 0.98), (0.06, 1.0), (0.19, 0.95)):
        tip = length * along + spread * offset * across if open_hand else 0.62 * along + offset * across
        limb(skin, wrist + 0.45 * along + offset * across, wrist + tip, 0.075)
    limb(skin, wrist + 0.2 * along, wrist + 0.55 * along + 0.3 * spread * across, 0.09)
    width = rng.uniform(0.36, 0.55)
    if rng.random() < 0.65:
        limb(sleeve, shoulder, elbow, width)
        limb(sleeve, elbow, elbow + rng.uniform(0.5, 0.85) * (wrist - elbow), 0.82 * width)
    else:
        limb(sleeve, shoulder, shoulder + 0.4 * (elbow - shoulder), width)
    alpha = np.maximum(skin, sleeve)
    rgb = np.where(
        sleeve[..., None] > skin[..., None] // 2,
        _cloth(canvas, shoulder, centre, size),
        _skin(canvas, centre, size, rng),
    )
    # Rounded by a light from one side, with folds.
    height = cv2.GaussianBlur(alpha, (0, 0), 0.07 * size).astype(np.float32) / 255
    folds = cv2.resize(rng.normal(0, 0.06, (34, 28)).astype(np.float32), CANVAS_PX, interpolation=cv2.INTER_CUBIC)
    light = 0.72 + 0.33 * height + folds + rng.normal(0, 0.3) * (np.roll(height, 2, 1) - np.roll(height, -2, 1))
    return cv2.convertScaleAbs(rgb * light[..., None]), alpha


def _cloth(canvas: np.ndarray, shoulder: np.ndarray, centre: np.ndarray, size: float) -> np.ndarray:
    """The cloth at the shoulder, repeated over the canvas."""
    side = max(2, round(0.3 * size))
    patch = cv2.getRectSubPix(canvas, (side, side), (0.7 * shoulder[0] + 0.3 * centre[0], shoulder[1] + 0.05 * size))
    patch = cv2.resize(cv2.addWeighted(patch, 0.45, cv2.blur(patch, (2 * side, 2 * side)), 0.55, 0), (side, 3 * side))
    return cv2.copyMakeBorder(patch, 0, CANVAS_PX[1], 0, CANVAS_PX[0], cv2.BORDER_REFLECT)[
        : CANVAS_PX[1], : CANVAS_PX[0]
    ]


def _skin(canvas: np.ndarray, centre: np.ndarray, size: float, rng: np.random.Generator) -> np.ndarray:
    """The reddest part of the head, or a usual colour in that light where only hair is seen."""
    side = max(2, round(0.7 * size))
    pixels = cv2.getRectSubPix(canvas, (side, side), (centre[0], centre[1] + 0.15 * size)).reshape(-1, 3).astype(float)
    redness = pixels[:, 0] - pixels[:, 1] + 0.2 * pixels[:, 0]
    colour = pixels[redness >= np.quantile(redness, 0.75)].mean(0)
    if colour[0] < 70 or colour[0] < colour[1] + 5:
        colour = np.array([1.3, 1.0, 0.86]) * canvas[::8, ::8].mean()
    return (colour * rng.uniform(0.9, 1.15)).clip(0, 255).astype(np.uint8)
