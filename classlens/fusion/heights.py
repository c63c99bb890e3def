"""Who is higher than the seated class? One camera's geometry, as a second opinion on "standing".

Seated heads lie on one plane, so their height in the picture is a linear function of their size and, if the camera
is not level, of x. A standing head is over that plane. From eye level this is decisive; from high up a small error
in size hides it, and the scatter of the seated heads says which case this is.
"""

import numpy as np
from scipy.special import expit, logit

FEWEST_HEADS = 6
STANDING_RISE_HEADS = 1.5
STANDING_SCATTER_HEADS = 0.6
LEAST_SCATTER_HEADS = 0.35
STRONGEST = 2.5
"""The most, in logits, that geometry adds or takes: small children stand lower than tall ones sit."""


def with_geometry(
    standing: np.ndarray, position: np.ndarray, places: np.ndarray, places_standing: np.ndarray
) -> np.ndarray:
    """`standing` for heads at `position`, revised by the plane through `places`, where people stay."""
    if len(places) < FEWEST_HEADS:
        return standing
    centre, scale = np.median(places, 0), np.median(places[:, 2])

    def terms(heads: np.ndarray) -> np.ndarray:
        return np.c_[np.ones(len(heads)), (heads[:, [0, 2]] - centre[[0, 2]]) / scale]

    prior = 1.1 - places_standing
    weight, ridge = prior, np.diag([0, 20, 0.01])  # Cameras are nearly level unless the heads insist.
    for _ in range(8):
        weighted = terms(places).T * weight * (scale / places[:, 2]) ** 2
        plane = np.linalg.solve(weighted @ terms(places) + ridge, weighted @ places[:, 1])
        rise = (terms(places) @ plane - places[:, 1]) / places[:, 2]
        scatter = np.hypot(1.48 * np.median(np.abs(rise)), LEAST_SCATTER_HEADS)
        weight = prior / (1 + (rise / scatter) ** 2)
    rise = ((terms(position) @ plane - position[:, 1]) / position[:, 2]).clip(-0.5, 2 * STANDING_RISE_HEADS)
    wider = np.hypot(scatter, STANDING_SCATTER_HEADS)
    evidence = (rise / scatter) ** 2 / 2 - ((rise - STANDING_RISE_HEADS) / wider) ** 2 / 2 + np.log(scatter / wider)
    return expit(logit(standing.clip(0.002, 0.998)) + evidence.clip(-STRONGEST, STRONGEST))
