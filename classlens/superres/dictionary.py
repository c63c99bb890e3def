"""Principal components, orthogonal matching pursuit and K-SVD. Signals and atoms are rows."""

import numpy as np
from scipy import sparse

CHUNK = 512
"""Signals coded at once, so that their correlations with the atoms stay in the cache."""


def principal_axes(signals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Axes (as columns) and the energy along each, the strongest first."""
    energy, axes = np.linalg.eigh((signals.T @ signals).astype(np.float64))
    return axes[:, ::-1].astype(np.float32), energy[::-1].clip(0)


def pursue(signals: np.ndarray, atoms: np.ndarray, sparsity: int) -> sparse.csr_array:
    """Batch OMP: codes (signals, atoms) with `sparsity` entries a row. The atoms have unit length."""
    gram = atoms @ atoms.T
    chosen = np.zeros((len(signals), sparsity), np.int32)
    weights = np.zeros((len(signals), sparsity), np.float32)
    for start in range(0, len(signals), CHUNK):
        part, support = signals[start : start + CHUNK], chosen[start : start + CHUNK]
        residual = part
        for count in range(1, sparsity + 1):
            match = residual @ atoms.T
            support[:, count - 1] = np.abs(match, out=match).argmax(1)
            used = support[:, :count]
            basis = atoms[used]
            # The small ridge keeps the system solvable when a signal is used up and an atom is chosen twice.
            system = gram[used[:, :, None], used[:, None]] + 1e-6 * np.eye(count)
            solved = np.linalg.solve(system, basis @ part[..., None]).astype(np.float32)
            residual = part - (solved.mT @ basis)[:, 0]
        weights[start : start + CHUNK] = solved[..., 0]
    starts = np.arange(len(signals) + 1) * sparsity
    codes = sparse.csr_array((weights.ravel(), chosen.ravel(), starts), shape=(len(signals), len(atoms)))
    codes.sum_duplicates()
    return codes


def learn_atoms(signals: np.ndarray, count: int, sparsity: int, rounds: int, rng: np.random.Generator) -> np.ndarray:
    """K-SVD, with one power iteration in place of each atom's SVD."""
    atoms = signals[rng.choice(len(signals), count, replace=len(signals) < count)]
    atoms = unit(atoms + 1e-4 * rng.standard_normal(atoms.shape, np.float32))
    for _ in range(rounds):
        codes = pursue(signals, atoms, sparsity).tocsc()
        residual = signals - codes @ atoms
        for k in range(count):
            span = slice(codes.indptr[k], codes.indptr[k + 1])
            users, weights = codes.indices[span], codes.data[span]
            without = residual[users] + weights[:, None] * atoms[k]
            direction = weights @ without
            if (length := np.linalg.norm(direction)) > 1e-6:
                atoms[k] = direction / length
                residual[users] = without - (without @ atoms[k])[:, None] * atoms[k]
    return atoms


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-12)
