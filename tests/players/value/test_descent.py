"""The fit's gradient descent."""

import numpy as np

from nagashi.players.value.network import sigmoid
from tools.fit_value.descent import Descent


def test_it_learns_a_chance_that_depends_on_a_small_contrast_between_terms():
    random = np.random.default_rng(0)
    shared, contrast = random.normal(5, 2, 20_000), random.normal(0, 0.3, 20_000)
    terms = np.stack([shared + contrast, shared - contrast], 1).astype(np.float32)
    chances = sigmoid(4 * contrast)[:, None]
    descent = Descent(terms, (8, 8, 1), passes=20, decay=0.01, random=random)
    for _ in range(descent.passes):
        descent.run(lambda logits, rows: sigmoid(logits) - chances[rows])
    assert abs(sigmoid(descent.network(terms)) - chances).mean() < 0.01
