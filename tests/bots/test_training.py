import numpy as np
import pytest

from uno_backend.bots import learning
from uno_backend.bots.network import Network


@pytest.fixture
def lesson():
    chance = np.random.default_rng(1)
    weights, biases = learning.random_layers((6, 16, 4), chance)
    network = Network([layer.astype(float) for layer in weights], [layer.astype(float) for layer in biases], None, 0.5)
    return network, chance.normal(size=(5, 6)), chance.dirichlet(np.ones(4), 5), chance.normal(size=(5, 4))


def test_the_gradients_are_the_slopes_of_the_loss(lesson):
    network, inputs, outcomes, worth = lesson

    def loss():
        chances = network.layers(inputs)[-1]
        miss = ((chances - outcomes) * worth).sum(axis=1)
        return (learning._WEIGHT_OF_WORTH * miss**2 - (outcomes * np.log(chances)).sum(axis=1)).mean()

    for parameter, gradient in zip(network.weights + network.biases, learning.gradients(*lesson), strict=True):
        for index in np.ndindex(parameter.shape):
            before = loss()
            parameter[index] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(gradient[index], abs=1e-5)
            parameter[index] -= 1e-7


def test_descent_learns_a_lesson(lesson):
    network, inputs, outcomes, _ = lesson
    adam = learning.Adam(network.weights + network.biases)

    for _ in range(400):
        adam.step(learning.gradients(*lesson), 0.01)

    assert network.layers(inputs)[-1] == pytest.approx(outcomes, abs=0.01)


def test_the_memory_keeps_the_latest_lessons():
    memory = learning.Memory(4, (1,))
    memory.add(np.array([[1], [2], [3]]))
    assert set(memory.sample(100, np.random.default_rng(1))[0].ravel()) == {1, 2, 3}

    memory.add(np.array([[4], [5], [6]]))
    assert set(memory.sample(100, np.random.default_rng(1))[0].ravel()) == {3, 4, 5, 6}
