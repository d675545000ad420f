from __future__ import annotations

import dataclasses
import inspect
import re
import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypeVar, cast, overload

from typing_extensions import get_type_hints

from zerolayer._errors import UsageError, invalid_option
from zerolayer._json import JsonObject, dumps
from zerolayer._typed.flatten import unsupported
from zerolayer._typed.readers import Misfit
from zerolayer._typed.typed_schema import TypedSchema

if TYPE_CHECKING:
    from zerolayer.gen import params

P = ParamSpec("P")
R = TypeVar("R")


class TypedTool(Generic[P, R]):
    """A function with a tool's definition. Calling it calls the function."""

    def __init__(self, function: Callable[P, R], fields: JsonObject) -> None:
        if not inspect.isroutine(function):
            raise invalid_option("A tool needs a function or a method. Wrap this object in one.")
        self.function: Callable[P, R] = function
        self.name: str = fields.pop("name", None) or function.__name__
        summary, descriptions = _read_docstring(inspect.getdoc(function) or "")
        hint, self._arguments_of = _input_of(function, self.name)
        use = "strict tool" if fields.get("strict") else "tool"
        self._typed = TypedSchema(hint, cast(Any, use), descriptions)
        if self._typed.api.is_wrapped and "input_examples" in fields:
            fields["input_examples"] = [{"value": each} for each in fields["input_examples"]]
        self._fields = {"description": summary, **fields} if summary else fields

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self.function(*args, **kwargs)

    def to_dict(self) -> params.Tool:
        """The tool's definition, for `tools` outside of a tool loop."""
        definition = {"name": self.name, **self._fields, "input_schema": self._typed.api.schema}
        return cast("params.Tool", definition)

    def call(self, input: object) -> R:
        """Checks the model's input and calls the function. A misfit is `invalid_tool_input`."""
        try:
            value = self._typed.read(dumps(input))
        except Misfit as misfit:
            message = f"The input does not fit the tool: {misfit}"
            raise UsageError("invalid_tool_input", message) from misfit
        return cast("Callable[..., R]", self.function)(**self._arguments_of(value))


@overload
def tool(function: Callable[P, R], /, **fields: Any) -> TypedTool[P, R]: ...
@overload
def tool(**fields: Any) -> Callable[[Callable[P, R]], TypedTool[P, R]]: ...
def tool(function: Callable[..., Any] | None = None, /, **fields: Any) -> Any:
    """Makes a tool of a function, from its name, its docstring and the types of its parameters.

    The docstring's `Args:` section describes the parameters to the model.

    A sole parameter that is a dataclass or a Pydantic model is the whole input. `fields` are those
    of a tool's definition, such as `name`, `description` and `strict`.
    """
    if function is None:
        return lambda function: TypedTool(function, dict(fields))
    return TypedTool(function, fields)


def _input_of(function: Callable[..., Any], name: str) -> tuple[Any, Callable[[Any], JsonObject]]:
    """The type of a function's input, and what turns a value of it into keyword arguments."""
    parameters = list(inspect.signature(function).parameters.values())
    if odd := [p for p in parameters if p.kind not in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]:
        raise invalid_option(f"The tool {name} has the parameter {odd[0]}. Use named ones.")
    if parameters and parameters[0].name == "self":
        raise invalid_option(f"The tool {name} is a method. Use tool(instance.{name}).")
    try:
        hints = get_type_hints(function, include_extras=True)
    except NameError as error:
        raise unsupported("", f"names a type that cannot be found: {error}") from error

    if len(parameters) == 1:
        sole = parameters[0].name
        if dataclasses.is_dataclass(hint := hints.get(sole)) or hasattr(hint, "model_fields"):
            return hint, lambda value: {sole: value}
    fields = [(p.name, hints.get(p.name, Any), _field_of(p)) for p in parameters]
    arguments = dataclasses.make_dataclass("Input", fields, kw_only=True)
    # Pydantic would send the signature that stands in for a missing docstring.
    arguments.__doc__ = None
    return arguments, vars


def _field_of(parameter: inspect.Parameter) -> Any:
    default = parameter.default
    if default is parameter.empty:
        return dataclasses.field()
    # A dataclass refuses a mutable default.
    if type(default).__hash__ is None:
        return dataclasses.field(default_factory=lambda: default)
    return dataclasses.field(default=default)


def _read_docstring(text: str) -> tuple[str, dict[str, str]]:
    """The text but for its `Args:` section, and what that says of each parameter."""
    section = re.search(r"^Args:\n((?:[ \t]+.*\n?|\n)*)", text, re.MULTILINE)
    if not section:
        return text, {}
    body = textwrap.dedent(section[1])
    entries = re.findall(r"^(\w+)(?: \(.*?\))?:(.*(?:\n[ \t]+.*)*)", body, re.MULTILINE)
    rest = text.replace(section[0], "").strip()
    return rest, {name: " ".join(words.split()) for name, words in entries}
