from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, marks

pytestmark = marks("keras")
REUSED = "probability/blocks/added_loss[model=reused,calls=compiled_several]"


def test_a_script_on_jax_passes_and_notices_a_loss_that_is_left_out():
    script = api.repro(REUSED, "keras:jax")
    assert_passes(script, "keras:jax")
    assert_fails(script.replace("sum(losses)", "losses[-1]"), "keras:jax", "added loss")
