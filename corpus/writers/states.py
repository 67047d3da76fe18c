"""Files that name only known things, yet make a real loader act, and their honest look-alikes.

Each is harmless: at most it imports `this`, opens a file `marker` in the current folder, or crashes the interpreter.
Even so, never give them to a Python loader.
"""

import builders
from builders import blob, mapping, number, program, raw_zip, row, symbol, text
from casebook import SAFE, UNKNOWN, case

NONE, TRUE, FALSE, POP = b"N", b"\x88", b"\x89", b"0"
JAGGED = "torch.nested._internal.nested_tensor."
CALL, STATE, KEPT = "unchecked-call", "unchecked-state", "stray-function"


def name(full: str) -> bytes:
    return symbol(*full.rsplit(".", 1))


def items(*values: bytes) -> bytes:
    return b"](" + b"".join(values) + b"e"


def call(function: str, *arguments: bytes) -> bytes:
    return builders.call(name(function), *arguments)


def new(cls: str, *arguments: bytes) -> bytes:
    return name(cls) + row(*arguments) + b"\x81"


def built(cls: str, **state: bytes) -> bytes:
    return new(cls) + mapping(**state) + b"b"


def put(slot: int) -> bytes:
    return b"q" + bytes([slot])


def get(slot: int) -> bytes:
    return b"h" + bytes([slot])


def bag(**attributes: bytes) -> bytes:
    return built("types.SimpleNamespace", **attributes)


def layer(cls: str, **state: bytes) -> bytes:
    usual = dict.fromkeys(("_parameters", "_buffers", "_modules", "_backward_hooks", "_forward_hooks"), b"}")
    return built(cls if cls.startswith("acme.") else "torch.nn.modules." + cls, **usual | state)


def dtype(code: str) -> bytes:
    return call("numpy.dtype", text(code), FALSE, TRUE)


def floats(*values: float) -> bytes:
    return call("torch.FloatTensor", items(*map(number, values)))


def tensor_with(**attributes: bytes) -> bytes:
    return call("torch._utils._rebuild_parameter_with_state", floats(1.0), FALSE, NONE, mapping(**attributes))


def caller(function: bytes, argument: bytes) -> bytes:
    """A stock layer that, however it is called, calls function(argument).

    A ParameterDict's values are its attributes, so as a dict of hooks it supplies its own `_apply`, which returns
    the ParameterDict. Softmax then calls that one's `softmax` with its `dim`."""
    hooks = layer("container.ParameterDict", _keys=mapping(_apply=NONE), softmax=function)
    return layer("activation.Softmax", dim=argument, _forward_pre_hooks=hooks)


# Calling numpy.memmap opens a file. It stands under the key that joblib's wrappers give it.
OPENS_MARKER = caller(layer("container.Sequential", _modules=mapping(subclass=name("numpy.memmap"))), text("marker"))

# A pickle of one string of 128 bytes. Once an in-place ReLU has made that length 0, the string is read as opcodes.
DORMANT = b"U\x80" + b"cthis\ns\n.".ljust(128, b"x") + b"."
KEEP_DORMANT = call("builtins.bytearray", blob(DORMANT)) + put(1) + POP
LOAD_DORMANT = new("torch.utils.data.datapipes.datapipe._IterDataPipeSerializationWrapper") + row(get(1), FALSE) + b"b"
WAKES_DORMANT = caller(
    layer("activation.ReLU", inplace=TRUE),
    call(
        "torch._utils._rebuild_device_tensor_from_numpy",
        call("numpy._core.numeric._frombuffer", get(1), dtype("i1"), row(number(len(DORMANT))), text("C")),
        name("torch.int8"),
        text("cpu"),
        FALSE,
    ),
)


ARRAY = call("numpy._core.numeric._frombuffer", blob(b"\1"), dtype("i1"), row(number(1)), text("C"))
ADDRESS = mapping(shape=row(number(1)), typestr=text("|i1"), data=row(number(8), TRUE), version=number(3))


def jagged_parts(**more: bytes) -> bytes:
    return mapping(values=floats(1.0, 2.0), offsets=call("torch.LongTensor", items(number(0), number(2))), **more)


def jagged(parts: bytes, **state: bytes) -> bytes:
    return call(
        "torch._tensor._rebuild_from_type_v2",
        name(JAGGED + "_rebuild_njt"),
        name(JAGGED + "NestedTensor"),
        row(parts),
        mapping(**state),
    )


def through_shadowed_method(callee: bytes, method: str = "offsets") -> bytes:
    return call("torch._utils._rebuild_parameter", jagged(jagged_parts(), **{method: callee}), FALSE, NONE)


def through_setter(marked: bytes) -> bytes:
    """The setter writes into a dict that was already checked, and mark_dynamic then works on that value."""
    first = jagged(jagged_parts(_metadata_cache=mapping(min_seqlen=floats()) + put(2)), _max_seqlen_tensor=marked)
    return first + POP + call(JAGGED + "_rebuild_njt", jagged_parts(_metadata_cache=get(2)))


def through_repr(callee: bytes) -> bytes:
    """A Counter's repr sorts its values, and a masked array calls `other._mask.filled` when compared."""
    masked = call("numpy._core.multiarray._reconstruct", name("numpy.ma.MaskedArray"), row(number(0)), blob(b"b"))
    return call("collections.Counter", mapping(a=masked, b=bag(_mask=bag(filled=callee))))


def flagged(file: str, rule: str, body: bytes, **more: str) -> None:
    raw = program(body, 4)
    if file.endswith(".pt"):
        raw = raw_zip([("m/data.pkl", raw), ("m/version", b"3\n")])
    case(f"states/{file}", raw, verdict=UNKNOWN, rule=rule, **more)


def honest(file: str, body: bytes, **more: str) -> None:
    case(f"states/{file}", program(body, 4), verdict=SAFE, **more)


if __name__ == "__main__":
    ORDERED, INT = call("collections.OrderedDict"), name("builtins.int")

    # While loading.
    flagged("load-imports.pt", STATE, KEEP_DORMANT + through_shadowed_method(WAKES_DORMANT) + POP + LOAD_DORMANT)
    flagged("load-changes-a-class.pkl", STATE, through_setter(name("torch.nn.modules.linear.Linear")))
    flagged("load-opens-a-file.pkl", CALL, built("uuid.UUID", int=number(0), is_safe=through_repr(OPENS_MARKER)))

    # At the user's next step: load_state_dict, eval, repr, backward.
    flagged("next-load-state-dict.pkl", STATE, ORDERED + mapping(_metadata=bag(get=OPENS_MARKER)) + b"b")
    flagged("next-eval.pkl", STATE, layer("linear.Identity", _modules=mapping(a=tensor_with(train=OPENS_MARKER))))
    flagged("next-repr.pkl", CALL, through_repr(OPENS_MARKER))
    flagged("next-to.pkl", STATE, built("argparse.Namespace", to=layer("linear.Identity")))
    flagged(
        "next-repr-reads-an-address.pkl",
        STATE,
        call("collections.Counter", mapping(a=ARRAY, b=bag(__array_interface__=ADDRESS))),
    )
    flagged(
        "next-backward.pkl",
        STATE,
        call("torch._utils._rebuild_parameter", floats(1.0), TRUE, ORDERED + put(3))
        + get(3)
        + number(0)
        + OPENS_MARKER
        + b"s"
        + POP,
    )

    # Under a policy for a module `acme`, which defines Net and save_log, and imports defaultdict and memmap.
    flagged(
        "policy-calls-a-function.pkl",
        KEPT,
        layer(
            "rnn.LSTM",
            _all_weights=items(
                new("acme.defaultdict") + row(NONE, mapping(default_factory=name("acme.save_log"))) + b"b"
            ),
        ),
        allow="acme.*",
    )
    flagged(
        "policy-constructs-an-import.pkl",
        CALL,
        new("acme.memmap", text("marker"), text("u1"), text("w+"), number(0), number(1)),
        allow="acme.*",
    )
    flagged(
        "policy-shadows-a-method.pkl",
        STATE,
        layer(
            "acme.Net", _parameters=mapping(_is_full_backward_hook=NONE), register_parameter=layer("linear.Identity")
        ),
        allow="acme.Net",
    )

    # The loader dies of SIGSEGV.
    flagged("crash-generator.pkl", STATE, call("torch._C.Generator") + row() + b"b")
    flagged("crash-deep-key.pkl", STATE, b"})" + b"\x85" * 200_000 + NONE + b"s")

    # These do nothing alone, but each is a step of the files above.
    flagged("step-hook.pkl", STATE, layer("linear.Linear", _forward_hooks=ORDERED + number(0) + INT + b"s"))
    flagged(
        "step-late-list.pkl",
        STATE,
        built("torch.nn.modules.rnn.LSTM", _flat_weights_names=b"]" + put(1)) + get(1) + text("_x") + b"a" + POP,
    )
    flagged("step-memmap-kept.pkl", KEPT, mapping(subclass=name("numpy.memmap")))
    flagged(
        "step-bytes-used-twice.pkl",
        STATE,
        KEEP_DORMANT
        + row(
            call("numpy._core.numeric._frombuffer", get(1), dtype("i1"), row(number(len(DORMANT))), text("C")),
            LOAD_DORMANT,
        ),
    )

    # Look-alikes that honest programs write.
    honest("text-shadows-a-method.pkl", layer("upsampling.Upsample", type=text("Upsample"), i=number(11)))
    honest("class-in-settings.pkl", mapping(args=built("argparse.Namespace", dtype=name("numpy.float32"), cast=INT)))
    honest("layer-in-settings.pkl", mapping(args=built("argparse.Namespace", loss=layer("loss.MSELoss"))))
    honest(
        "own-class-with-a-list-of-layers.pkl",
        layer("acme.Net", steps=items(layer("activation.ReLU"))),
        allow="acme.Net",
    )
