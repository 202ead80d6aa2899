import pytest

from layerproof import LayerproofError, api


def ids(*words, **options):
    return [instance.id for instance in api.list_instances(words, **options)]


def test_brackets_in_a_glob_are_literal(space):
    assert ids("batch_norm/flags[center=false,*]") == [
        "batch_norm/flags[center=false,scale=true]",
        "batch_norm/flags[center=false,scale=false]",
    ]


def test_a_case_id_or_a_subject_selects_all_below_it(space):
    assert len(ids("batch_norm/flags")) == 4
    assert ids("smoke") == ids("smoke/*") == ids(tags="smoke")


def test_an_id_is_the_path_below_its_root(space):
    space.case("mine/deep/a.yml")
    assert (ids("mine"), ids("mine/deep"), ids("mine/deep/a.yml")) == (["deep/a"], ["a"], ["a"])
    space.write("layerproof.toml", 'cases = ["mine"]\nbuiltin_cases = false')
    assert ids() == ids("mine/deep") == ids("mine/deep/a.yml") == ["deep/a"]


def test_a_file_takes_brackets(space):
    space.case("a.yaml", "{scale: $s}", "matrix: {s: [true, false]}")
    assert ids("a.yaml[s=false]") == ["a[s=false]"]


def test_two_cases_with_one_id_are_an_error(space):
    space.case("one/a.yaml")
    space.case("two/a.yaml")
    with pytest.raises(LayerproofError, match="two cases have the id `a`"):
        ids("one", "two")


@pytest.mark.parametrize(
    ("words", "options", "advice"),
    [
        (["batch_norm/flgs"], {}, "batch_norm/flags"),
        (["batchnorm"], {}, "Did you mean `batch_norm`"),
        (["torch"], {}, "A target is named with `-t`"),
        (["smoke", "no/such.yaml"], {}, "no/such.yaml"),
        ([], {"layers": "batchnorm"}, "batch_norm"),
        (["smoke"], {"tags": "smok"}, "smoke"),
        (["smoke/output"], {"layers": "dense"}, "nothing is selected"),
    ],
)
def test_a_word_that_selects_nothing_is_an_error(space, words, options, advice):
    with pytest.raises(LayerproofError, match=advice):
        ids(*words, **options)


def test_all_invalid_files_are_reported_at_once(space):
    space.case("cases/a.yaml", "{axis: 9}")
    space.case("cases/b.yaml", "{momentum: 1}")
    with pytest.raises(LayerproofError, match=r"(?s)a\.yaml:3.*b\.yaml:3"):
        ids("cases")


def test_a_case_of_real_size_is_selected_only_by_its_name_or_its_tag(space):
    space.write("layerproof.toml", 'cases = ["mine"]\nbuiltin_cases = false')
    space.case("mine/small.yaml", extra="tags: [norm]")
    space.case("mine/big.yaml", extra="tags: [norm, real_size]")
    assert ids() == ids(layers="batch_norm") == ids(tags="norm") == ["small"]
    assert ids("big") == ids(tags="real_size") == ["big"]
    assert ids("mine") == ["big", "small"]
