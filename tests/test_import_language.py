"""What the models, examples and variations of a .mod.py spec become."""

import pytest

from import_support import RELU, column, imported
from support import write_cases


@pytest.fixture
def passing(tmp_path, run):
    """Imports a spec, all of whose cases must pass on the reference."""

    def import_and_run(*texts):
        cases = imported(tmp_path, *texts)
        done = run(write_cases(tmp_path, *cases.values()), "--jobs", "1")
        assert done.named("pass") == list(cases), done.printed
        return cases

    return import_and_run


def test_both_ways_to_declare_an_operand_agree(passing):
    cases = passing("""
        for x, y in [
            (Input("x", "TENSOR_QUANT8_ASYMM", "{ 1, 2 }, .5f, 3"),
             Output("y", "TENSOR_QUANT8_ASYMM", "{1,2}, 0.5, 3")),
            (Input("x", ("TENSOR_QUANT8_ASYMM", [1, 2], 0.5, 3)),
             Output("y", ["TENSOR_QUANT8_ASYMM", (1, 2), 0.5, 3])),
        ]:
            Model().Operation("RELU", x).To(y)
            Example(({x: [1, 9]}, {y: [3, 9]})).DisableLifeTimeVariation()
    """)
    tensor = {"type": "TENSOR_QUANT8_ASYMM", "shape": [1, 2], "scale": 0.5, "zero_point": 3}
    graph = {
        "operands": [
            tensor | {"lifetime": "input", "data": [1, 9]},
            tensor | {"lifetime": "output", "data": [3, 9]},
        ],
        "operations": [{"op": "RELU", "inputs": [0], "outputs": [1]}],
        "inputs": [0],
        "outputs": [1],
    }
    assert cases["t"]["graphs"] == cases["t_2"]["graphs"] == [graph]


def test_a_plain_value_is_a_constant_of_its_python_type(tmp_path):
    cases = imported(
        tmp_path,
        RELU,
        """
        import numpy as np
        Model().Operation("VENDOR", x, 1, 1.0, True, [1, 2], [1, 2.5], np.int64(7)).To(y)
        Example(values)
        """,
    )
    types = ["INT32", "FLOAT32", "BOOL", "TENSOR_INT32", "TENSOR_FLOAT32", "INT32"]
    assert column(cases["t"], "type")[1:-1] == types
    assert column(cases["t"], "data")[1:-1] == [[1], [1], [1], [1, 2], [1, 2.5], [7]]
    assert list(cases) == ["t", "t_all_inputs_as_internal"]


def test_names_join_the_file_model_example_and_variations(tmp_path):
    cases = imported(
        tmp_path,
        RELU,
        """
        Model("big").Operation("RELU", x).To(y)
        half = DataTypeConverter(name="half").Identify({x: "TENSOR_FLOAT16"})
        example = Example(values, values, name="first").DisableLifeTimeVariation()
        example.AddVariations(half, defaultName="full").AddRelaxed(includeDefault=False)
        Example(values, model=model.IntroducedIn("V1_0"))
        Example.SetVersion("V1_0", "t")
        """,
    )
    assert list(cases) == [
        "t_big_first_full_relaxed",
        "t_big_first_half_relaxed",
        "t_big_first_full_relaxed_2",
        "t_big_first_half_relaxed_2",
        "t",
        "t_all_inputs_as_internal",
    ]
    assert [case.get("relaxed", False) for case in cases.values()] == [True] * 4 + [False] * 2


def test_an_example_keeps_the_values_that_it_was_given(passing):
    cases = passing(
        RELU,
        """
        import copy
        Example(values)
        values[x][1] = values[y][1] = float("inf")
        Example(copy.deepcopy(values)).DisableLifeTimeVariation()
        """,
    )
    assert column(cases["t"], "data") == [[-1, 2], [0, 2]]
    assert column(cases["t_2"], "data") == [[-1, "inf"], [0, "inf"]]


def test_operations_are_put_in_running_order(passing):
    cases = passing(
        RELU,
        """
        between = Internal("between", "TENSOR_FLOAT32", "{2}")
        Model().Operation("ABS", between).To(y).Operation("RELU", x).To([between])
        Example(values)
        """,
    )
    assert list(cases) == ["t"]
    assert [step["op"] for step in cases["t"]["graphs"][0]["operations"]] == ["RELU", "ABS"]


def test_omitted_absent_and_ignored_operands(passing):
    cases = passing("""
        x = Input("x", ("TENSOR_FLOAT32", [1, 2]))
        for axes, fed in [(Parameter("axes", ("TENSOR_INT32", [0]), value=None), {}),
                          (fed_axes := Input("axes", ("TENSOR_INT32", [0])), {fed_axes: []})]:
            y = IgnoredOutput("y", ("TENSOR_FLOAT32", [2]))
            Model().Operation("SQUEEZE", x, axes).To(y)
            Example({x: [1, 2], y: []} | fed).DisableLifeTimeVariation()
    """)
    assert column(cases["t"], "lifetime") == ["input", "omitted", "output"]
    assert column(cases["t_2"], "absent") == [None, True, None]
    assert column(cases["t"], "ignored") == [None, None, True]


def test_an_expected_failure(passing):
    cases = passing(RELU, 'Model().Operation("RELU", x, 1).To(y)\nExample(values).ExpectFailure()')
    assert [case["expect"] for case in cases.values()] == ["error", "error"]


CONVOLUTION = """
    layout, act = BoolScalar("layout", False), Int32Scalar("act", 0)
    x = Input("x", ("TENSOR_FLOAT32", [1, 1, 2, 2]))
    w = Parameter("w", ("TENSOR_FLOAT32", [2, 1, 1, 2]), [1, 0, 1, 2])
    b = Parameter("b", ("TENSOR_FLOAT32", [2]), [-3, 0.5])
    y = Output("y", ("TENSOR_FLOAT32", [1, 1, 2, 2]))
    Model().Operation("CONV_2D", x, w, b, 1, 1, 1, act, layout).To(y)
    example = Example({x: [1, 2, 3, 4], y: [-2, 5.5, 0, 11.5]})
    per_channel = DataTypeConverter().Identify({
        x: ("TENSOR_QUANT8_ASYMM", 0.5, 10),
        w: ("TENSOR_QUANT8_SYMM_PER_CHANNEL", 0, 0, SymmPerChannelQuantParams(0, [0.5, 0.25])),
        b: ("TENSOR_INT32", 0, 0, SymmPerChannelQuantParams(0, [0.25, 0.125], hide=True)),
        y: ("TENSOR_QUANT8_ASYMM", 0.5, 100),
    })
"""


def test_groups_of_variations_multiply(passing):
    cases = passing(
        CONVOLUTION,
        """
        example.AddNchw(x, y, layout).AddVariations("relaxed", "float16", per_channel)
        example.AddAllActivations(y, act)
        """,
    )
    assert len(cases) == 2 * 4 * 4 * 4
    case = cases["t_nchw_channelQuant8_relu6"]
    x, w, b, *_, act, layout, y = column(case, "data")
    assert (x, w, b) == ([12, 16, 14, 18], [2, 0, 4, 8], [-12, 4])
    assert (act, layout, y) == ([3], [1], [100, 100, 111, 112])
    assert column(case, "shape")[0] == [1, 2, 1, 2]
    assert column(case, "channel_quant")[1:3] == [{"dim": 0, "scales": [0.5, 0.25]}, None]
    assert column(cases["t_nhwc_float16_relu1"], "data")[-1] == [-1, 1, 0, 1]


def test_variations_of_lifetimes(passing):
    cases = passing(CONVOLUTION, "b.ShouldNeverBeInternal()\n")
    fed = cases["t_all_tensors_as_inputs"]
    assert fed["graphs"][0]["inputs"] == [0, 1, 2]
    both = cases["t_all_tensors_as_inputs_all_inputs_as_internal"]
    assert column(both, "lifetime")[:3] == ["temporary", "temporary", "input"]
    assert [step["op"] for step in both["graphs"][0]["operations"]] == ["ADD", "ADD", "CONV_2D"]
    assert both["graphs"][0]["inputs"] == [2, 9, 12]


def test_variations_that_a_spec_asks_for(passing):
    cases = passing(
        CONVOLUTION,
        """
        example.AddInput(w).AddVariations(DynamicOutputShapeConverter())
        example.AddVariations(AllOutputsAsInternalCoverter())
        """,
    )
    assert cases["t_weight_as_input"]["graphs"][0]["inputs"] == [0, 1]
    assert column(cases["t_dynamic_output_shape"], "shape")[-1] == [0, 0, 0, 0]
    internal = cases["t_all_outputs_as_internal"]
    assert [step["op"] for step in internal["graphs"][0]["operations"]] == ["CONV_2D", "ADD"]
    assert internal["x_nnconform"] == {"op": "CONV_2D"}
    assert "t_all_outputs_as_internal_all_inputs_as_internal" not in cases


def test_a_layout_also_moves_the_values_of_a_shape(tmp_path):
    cases = imported(
        tmp_path,
        RELU,
        """
        shape = Int32Vector("shape", [1, 5, 6, 2])
        Model().Operation("VENDOR", x, shape).To(y)
        Example(values).AddVariations(("nchw", [shape]))
        """,
    )
    assert column(cases["t_nchw"], "data")[1] == [1, 2, 5, 6]


def test_quantizing_rounds_halves_to_even_in_float32_and_saturates(tmp_path):
    cases = imported(
        tmp_path,
        """
        x = Input("x", ("TENSOR_FLOAT32", [5]))
        y = Output("y", ("TENSOR_QUANT8_ASYMM", [5], 0.5, 4))
        Model().Operation("VENDOR", x).To(y)
        def to(*type):
            return DataTypeConverter(name=f"by{type[1]}").Identify({x: type, y: "TENSOR_FLOAT32"})
        Example({x: [-200, 0.5, 1.5, 7.86, 200], y: [0, 4, 5, 6, 7]}).AddVariations(
            to("TENSOR_QUANT8_SYMM", 1, 0), to("TENSOR_QUANT8_ASYMM", 0.04, 0))
        """,
    )
    assert column(cases["t_by1"], "data") == [[-127, 0, 2, 8, 127], [-2, 0, 0.5, 1, 1.5]]
    assert column(cases["t_by0.04"], "data")[0][3] == 197  # In float64 it is 196.5.


SOFTMAX = """
    import numpy as np
    axis = Int32Scalar("axis", -1)
    x = Input("x", ("TENSOR_FLOAT32", [2, 3, 4]))
    y = Output("y", ("TENSOR_FLOAT32", [2, 3, 4]))
    Model().Operation("SOFTMAX", x, 1.0, axis).To(y)
    logits = np.sin(np.arange(24.0)).reshape(2, 3, 4)
    shares = np.exp(logits) / np.exp(logits).sum(-1, keepdims=True)
    example = Example({x: logits, y: shares}).DisableLifeTimeVariation()
"""


@pytest.mark.parametrize(
    ("call", "names"),
    [
        ("AddAxis([0, -2], x, y, axis)", "t 3_axis0 3_axis1_neg"),
        ("AddAllPositiveAxis(x, y, axis)", "3_axis0 3_axis1 3_axis2"),
        ("AddAllAxis(x, y, axis)", "3_axis0_neg 3_axis1_neg 3_axis2_neg 3_axis0 3_axis1 3_axis2"),
        ("AddDims([1, 2], x, y)", "t 1_axis0 2_axis1"),
        ("AddAllDims(x, y, axis)", "3_axis2 2_axis1 1_axis0"),
        (
            "AddAllDimsAndPositiveAxis(x, y, axis)",
            "3_axis0 3_axis1 3_axis2 2_axis0 2_axis1 1_axis0",
        ),
        (
            "AddAllDimsAndAxis(x, y, axis)",
            "3_axis0 3_axis0_neg 3_axis1 3_axis1_neg 3_axis2 3_axis2_neg "
            "2_axis0 2_axis0_neg 2_axis1 2_axis1_neg 1_axis0 1_axis0_neg",
        ),
    ],
)
def test_variations_of_axes(passing, call, names):
    cases = passing(SOFTMAX, f"example.{call}")
    assert [name.removeprefix("t_dim") for name in cases] == names.split()


def test_an_axis_is_moved_before_others_are_dropped(passing):
    moved = "AxisConverter(-1, -2, 3, drop=[0]).Identify([x, y, axis])"
    case = passing(SOFTMAX, f"example.AddVariations({moved})")["t_dim2_axis0_neg"]
    assert column(case, "shape")[0] == [4, 3]
    assert column(case, "data")[2] == [-2]


def test_a_conversion_reaches_a_subgraph_that_is_used_twice(passing):
    cases = passing("""
        Value = ("TENSOR_FLOAT32", [2])
        a, b = Input("a", Value), Output("b", Value)
        branch = Model().Operation("ADD", a, [10.0], 0).To(b)
        flag, x, y = Input("flag", ("TENSOR_BOOL8", [1])), Input("x", Value), Output("y", Value)
        Model().Operation("IF", flag, branch, branch, x).To(y)
        signed = DataTypeConverter("quant8_signed", scale=0.5, zeroPoint=-3)
        Example({flag: [True], x: [1, 2], y: [11, 12]}).AddVariations("int32", signed)
    """)
    case = cases["t_quant8_signed"]
    assert len(case["graphs"]) == 2
    assert column(case, "data")[1:3] == [[1], [1]]
    assert column(case, "data", graph=1) == [None, [17], [0], None]
    assert column(cases["t_int32"], "type", graph=1)[0] == "TENSOR_INT32"


def test_a_loop_with_identified_operands_and_nested_converters(passing):
    cases = passing("""
        Value, Count = ("TENSOR_FLOAT32", [1]), ("TENSOR_INT32", [1])
        def halves(*operands, subgraphs={}):
            types = dict.fromkeys(operands, ("TENSOR_FLOAT16",))
            return DataTypeConverter().Identify(types | subgraphs)
        v, i, go = Input("v", Value), Input("i", Count), Output("go", ("TENSOR_BOOL8", [1]))
        more = SubgraphReference("more", Model().Operation("LESS", i, [3]).To(go))
        more.model.IdentifyInputs(v, i)
        next_v, next_i = Output("next_v", Value), Output("next_i", Count)
        step = Model().IdentifyInputs(v, i).IdentifyOutputs(next_v, next_i)
        step.Operation("ADD", i, [1], 0).To(next_i).Operation("ADD", v, v, 0).To(next_v)
        body = SubgraphReference("body", step)
        x, y = Input("x", Value), Output("y", Value)
        Model().Operation("WHILE", more, body, x, [0]).To(y)
        Example({x: [1.5], y: [12]}).AddVariations(
            halves(x, y, subgraphs={more: halves(v), body: halves(v, next_v)}))
    """)
    case = cases["t_float16"]
    assert case["graphs"][1]["inputs"] == [3, 0]
    assert column(case, "type", graph=2)[:4] == ["TENSOR_FLOAT16", "TENSOR_INT32"] * 2


def test_the_tolerance_is_androids(tmp_path, run):
    cases = imported(
        tmp_path,
        RELU,
        """
        for name, error in [("near", 0.9e-5), ("far", 1.3e-5), ("half", 0.014), ("off", 0.016)]:
            example = Example({x: [-1, 2], y: [0, 2 + error]}, name=name)
            example.AddRelaxed().DisableLifeTimeVariation()
        """,
    )
    done = run(write_cases(tmp_path, *cases.values()), "--jobs", "1")
    assert done.named("pass") == ["t_near", "t_near_relaxed", "t_far_relaxed", "t_half_relaxed"]
    assert cases["t_near"]["tolerance"] == {"atol": 1e-5, "rtol": 5 / 2**23, "steps": 1}


def test_a_quantized_network_is_allowed_three_steps(tmp_path, run):
    cases = imported(
        tmp_path,
        """
        Codes = ("TENSOR_QUANT8_ASYMM", [1], 1.0, 0)
        for layers, error in [(6, 1), (6, 2), (31, 3), (31, 4)]:
            between = [Internal(f"t{n}", Codes) for n in range(layers - 1)]
            x, y, model = Input("x", Codes), Output("y", Codes), Model(f"{layers}_{error}")
            for source, result in zip([x, *between], [*between, y]):
                model.Operation("RELU", source).To(result)
            Example({x: [9], y: [9 + error]})
        """,
    )
    done = run(write_cases(tmp_path, *cases.values()), "--jobs", "1")
    assert done.named("pass") == ["t_6_1", "t_31_3"]


def test_a_distribution_has_the_tolerance_that_its_spec_gives(passing):
    cases = passing("""
        x = Input("x", ("TENSOR_FLOAT32", [1, 2]))
        y = IgnoredOutput("y", ("TENSOR_INT32", [1, 2000]))
        Model().Operation("RANDOM_MULTINOMIAL", x, 2000, [1, 2]).To(y)
        Example({x: [0, 1], y: []}).WithMultinomialDistributionTolerance(0.125)
    """)
    assert cases["t"]["tolerance"]["distribution"] == 0.125
