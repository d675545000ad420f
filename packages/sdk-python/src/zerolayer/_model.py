"""Answers as objects. An object's `__dict__` is its JSON, so nothing that came is lost."""

from collections.abc import Callable, Mapping
from types import UnionType
from typing import TYPE_CHECKING, Any, ClassVar, Union, get_args, get_origin

from typing_extensions import Self

Reader = Callable[[Any], Any]


class Model:
    """An object of an answer. A field that did not come is None, and an unknown one is kept."""

    __slots__ = ("__dict__", "_headers")
    _readers: ClassVar[dict[str, Reader]] = {}
    _headers: Mapping[str, str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._readers = dict(cls._readers)
        for name, hint in cls.__annotations__.items():
            # A keyword such as `from` is spelled `from_`.
            key = name.removesuffix("_")
            setattr(cls, name, None if key == name else _alias(key))
            if reader := reader_of(hint):
                cls._readers[key] = reader

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Reads what `to_dict` gave, or the API's JSON."""
        return cls._adopt(plain(data))

    def to_dict(self) -> dict[str, Any]:
        """The JSON as it came, as a new dict. The official SDK takes its `content` in a history."""
        return {key: plain(value) for key, value in self.__dict__.items()}

    @property
    def response_headers(self) -> Mapping[str, str]:
        """Such as `request-id`. Only the outermost object of an answer has any."""
        return getattr(self, "_headers", {})

    @classmethod
    def _adopt(cls, data: dict[str, Any]) -> Self:
        """Takes the dict over, with no copy."""
        for key, read in cls._readers.items():
            if (value := data.get(key)) is not None:
                data[key] = read(value)
        self = object.__new__(cls)
        self.__dict__ = data
        return self

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        fields = (f"{key}={value!r}" for key, value in self.__dict__.items() if value is not None)
        return f"{type(self).__name__}({', '.join(fields)})"


class Tagged(Model):
    """An object that is known by its `type`."""


class Unknown(Model):
    """A block, a delta or an event of a type that is newer than this SDK."""

    if TYPE_CHECKING:
        type: str

        def __getattr__(self, name: str) -> Any: ...


def plain(value: Any) -> Any:
    """A deep copy in which objects are dicts again."""
    if isinstance(value, Model):
        value = value.__dict__
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def _alias(key: str) -> property:
    return property(lambda self: self.__dict__.get(key))


def reader_of(hint: Any) -> Reader | None:
    """What turns JSON of this type into objects, if it has any. It never refuses a value."""
    members = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    by_tag: dict[str, Reader] = {}
    untagged: Reader | None = None
    item: Reader | None = None
    for member in members:
        if get_origin(member) is list:
            item = reader_of(get_args(member)[0])
        elif get_origin(member) is dict:
            untagged = _values_reader(reader_of(get_args(member)[1]))
        elif isinstance(member, type) and issubclass(member, Tagged):
            by_tag |= dict.fromkeys(get_args(member.__annotations__["type"]), member._adopt)
        elif isinstance(member, type) and issubclass(member, Model):
            untagged = member._adopt
    if not (by_tag or untagged or item):
        return None
    # Where only one class can be meant, older answers may leave its tag out.
    tagless = next(iter(by_tag.values())) if len(by_tag) == 1 else Unknown._adopt

    def read(value: Any) -> Any:
        if type(value) is list:
            return [item(each) for each in value] if item else value
        if type(value) is not dict:
            return value
        if untagged:
            return untagged(value)
        tag = value.get("type")
        return (by_tag.get(tag, Unknown._adopt) if type(tag) is str else tagless)(value)

    return read


def _values_reader(read: Reader | None) -> Reader | None:
    if read is None:
        return None
    return lambda values: {key: read(value) for key, value in values.items()}
