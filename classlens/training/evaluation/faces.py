"""Expression on FERPlus and on small heads, and the face size down to which each cue holds."""

import tempfile
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from PIL import Image
from sklearn.metrics import recall_score, roc_auc_score

from classlens.core.vocabulary import FaceCue
from classlens.perception import expression
from classlens.perception.crops import Pyramid
from classlens.perception.face_models import required_face_models
from classlens.perception.faces import FaceReader
from classlens.perception.heads import HeadDetector
from classlens.pipeline.detect import detect
from classlens.sensors.images import is_picture, read_image
from classlens.training.evaluation.engagement import framed, read_engagement
from classlens.training.ferplus import read_ferplus
from classlens.training.metrics import calibration_error
from classlens.training.people import pointing_angles

SIZES_PX = (16, 24, 32, 48)
HEAD_WIDTH_PX = 32
CUE_SIZES_PX = (14, 20, 26, 32, 40, 48)
COMPARED = [FaceCue.pitch_deg, FaceCue.yaw_deg, FaceCue.mouth_open, FaceCue.eye_closure, FaceCue.gaze_x]
JPEG_QUALITY = 80


def evaluate_expression(data: Path, model: Path | None, usage: str = "PrivateTest") -> list[tuple[str, pd.DataFrame]]:
    faces, reader = read_ferplus(data, usage), expression.ExpressionReader(model or expression.MODEL)
    faces = faces[faces.majority >= 0]
    truth, masked = faces.majority, faces.grey.copy()
    masked[:, 2 * expression.SIDE_PX // 3 :] = 170
    whole, rows = reader.read_full_size(faces.grey), []
    for name, p, chosen in (
        ("all", whole, np.ones(len(truth), bool)),
        ("without copies of training faces", whole, ~faces.duplicate),
        ("mouth covered", reader.read_full_size(masked), np.ones(len(truth), bool)),
    ):
        p, label = p[chosen], truth[chosen]
        rows.append(
            {"faces": name, "count": len(p), "accuracy": (p.argmax(1) == label).mean()}
            | {"mean recall": recall_score(label, p.argmax(1), average="macro")}
            | {"calibration error": calibration_error(p.argmax(1) == label, p.max(1))}
        )
    sizes = [
        {"px": side_px}
        | {
            name: (reader.read_full_size(expression.at_full_size(list(small), enlarge)).argmax(1) == truth).mean()
            for name, enlarge in (("bicubic", False), ("super-resolution", True))
        }
        for side_px in SIZES_PX
        for small in [expression.resized(faces.grey, side_px)]
    ]
    return [
        (f"FERPlus {usage}, majority label", pd.DataFrame(rows)),
        ("Accuracy of reduced faces", pd.DataFrame(sizes)),
    ]


def evaluate_smiles(data: Path, head_px: int = HEAD_WIDTH_PX) -> pd.DataFrame:
    """Through `detect`, with each portrait reduced until its head is `head_px` wide."""
    required_face_models()
    portraits, detector = sorted(filter(is_picture, (data / "faces").iterdir())), HeadDetector()
    with tempfile.TemporaryDirectory() as folder:
        for path in portraits:
            heads = detector.find_at(Pyramid(rgb := read_image(path)), [0.3])
            scale = head_px / np.ptp(heads.xyxy[heads.score.argmax(), ::2])
            small = Image.fromarray(rgb).resize([round(side * scale) for side in rgb.shape[1::-1]])
            small.save(Path(folder, f"{path.stem}.png"))
        found = detect(sorted(Path(folder).iterdir())).dropna(subset="expression").drop_duplicates("image")
    smiling, happiness = found["image"].str.contains("smiling"), found["expression"].str["happiness"]
    row = {"head px": head_px, "portraits": len(portraits), "read": len(found) / len(portraits)}
    return pd.DataFrame([row | {"AUC, smiling": roc_auc_score(smiling, happiness)}])


def evaluate_cues(data: Path, more: Path | None) -> pd.DataFrame:
    """Each cue's correlation, in reduced and compressed webcam faces, with its reading at their full size; and, if
    Pointing'04 is in `more`, the mean error of the angles up to 45 degrees."""
    reader, rows = FaceReader(required_face_models()), []
    webcam = [framed(face) for face in read_engagement(data)[1][::12]]
    posed = [] if more is None else sorted(more.glob("pointing04/dataset/images/*.jpg"))[1::4]
    posed = [path for path in posed if np.abs(pointing_angles(path)).max() <= 45]
    detector = HeadDetector()
    heads = [(photo, detector.find_at(photo, [0.4]).xyxy[:1]) for photo in map(Pyramid, map(read_image, posed))]
    full = pd.DataFrame([_cues(reader, *face, None) for face in webcam])
    for size_px in CUE_SIZES_PX:
        small = pd.DataFrame([_cues(reader, *face, size_px) for face in webcam])
        row = {"face px": size_px} | {f"{cue.name}, r": small[cue].corr(full[cue]) for cue in COMPARED}
        if posed:
            angles = np.array([_cues(reader, *head, size_px)[COMPARED[:2]] for head in heads])
            errors = np.nanmean(np.abs(angles - [pointing_angles(path) for path in posed]), 0)
            row |= {"pitch error (deg)": errors[0], "yaw error (deg)": errors[1]}
        rows.append(row)
    return pd.DataFrame(rows)


def _cues(reader: FaceReader, pyramid: Pyramid, head_xyxy: np.ndarray, size_px: int | None) -> np.ndarray:
    face = reader.landmarks.face(pyramid, head_xyxy[0]) if len(head_xyxy) else None
    if face and size_px:
        scale = size_px / face.square.side_px
        small = cv2.resize(pyramid.level(0), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        jpeg = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1]
        return _cues(reader, Pyramid(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))), head_xyxy * scale, None)
    return reader.cues(pyramid, face, abstain=False) if face else np.full(len(FaceCue), np.nan)
