import copy
import pickle

from layerproof.results.compacting import compact
from layerproof.results.records import Result

FIELDS = {"id": "a", "target": "t", "layers": ("dense",), "verdict": "pass", "cause": None, "message": ""}


def test_a_compact_record_is_the_same_record():
    plain, small = Result(**FIELDS), compact(Result(**FIELDS))
    assert small == plain == pickle.loads(pickle.dumps(small)) == copy.deepcopy(small)
    assert small.model_dump_json(exclude_unset=True) == plain.model_dump_json(exclude_unset=True)


def test_a_changed_copy_leaves_the_others_as_they_were():
    first, second = compact(Result(**FIELDS)), compact(Result(**FIELDS))
    assert first.model_copy(update={"step": 3}).step == 3
    assert (first.step, second.step, second.model_fields_set) == (None, None, set(FIELDS))
