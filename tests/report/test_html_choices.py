from layerproof.catalogue.instance import facts_of
from layerproof.reference.conventions import CONVENTIONS
from layerproof.report.choices import convention_rows
from layerproof.results.records import InstanceInfo, Result, Run, TargetInfo


def test_every_convention_has_advice_for_porting_and_built_in_instances_that_ask_it(catalogue):
    """So a target that can run none of the catalogue is shown with no choice at all."""
    results = {
        id_: [Result(id=id_, target="t", layers=instance.layers, verdict="unsupported", cause=None, message="")]
        for id_, instance in catalogue.items()
    }
    run = Run(
        format=1,
        targets=[TargetInfo(name="t", conventions={name: one.default for name, one in CONVENTIONS.items()})],
        results=[result for [result] in results.values()],
        instances={id_: InstanceInfo(case=one.case.id, facts=facts_of(one)) for id_, one in catalogue.items()},
    )
    rows = {row.name: (row.targets["t"].evidence, bool(row.advice)) for row in convention_rows(run, results)}
    assert rows == dict.fromkeys(CONVENTIONS, ("lacking", True))
