"""A request as Protobuf. What the typed fields cannot hold travels as a leftover."""

from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from zerolayer import _shapes as s
from zerolayer._json import JsonObject, dumps
from zerolayer.gen import descriptors, shapes

Path = tuple[str, ...]

# A pool of its own cannot clash with an application's copy of the schema.
_pool = descriptor_pool.DescriptorPool()
for _file in descriptor_pb2.FileDescriptorSet.FromString(descriptors.FILE_DESCRIPTOR_SET).file:
    _pool.Add(_file)
_Root = message_factory.GetMessageClass(_pool.FindMessageTypeByName(descriptors.ROOT))


def to_protobuf(request: JsonObject) -> bytes:
    encoder = _Encoder()
    fields = encoder.lower(shapes.MessageRequest, request, ())
    fields["leftovers"] = encoder.leftovers
    return _Root(**fields).SerializeToString()


def _fits(shape: s.Shape, value: Any) -> bool:
    """A list with an item that does not fit is a leftover as a whole, so indexes never shift."""
    match shape:
        case s.Union():
            name = shape.member_for(value)
            return name is not None and _fits(shape.members[name], value)
        case _ if not s.is_of(shape, value):
            return False
        case s.List():
            return all(_fits(shape.item, item) for item in value)
        case s.Map():
            return all(_fits(shape.value, item) for item in value.values())
        case s.Enum():
            return value in shape.numbers
        case s.Const():
            return bool(value == shape.value)
        case s.Number(bits=bits) if isinstance(value, int):
            # The gateway reads 64 bits as a double.
            return abs(value) < (2**31 if bits == 32 else 2**53)
        case s.Number(bits=bits):
            return bits is None
    return True


class _Encoder:
    def __init__(self) -> None:
        self.leftovers: list[JsonObject] = []

    def lower(self, shape: s.Shape, value: Any, path: Path) -> Any:
        """A value that fits, as a message's constructor takes it."""
        match shape:
            case s.Object():
                return self._lower_object(shape, value, path)
            case s.Union():
                name = shape.member_for(value) or ""
                return {name: self.lower(shape.members[name], value, path)}
            case s.List():
                items = [self.lower(shape.item, v, (*path, str(i))) for i, v in enumerate(value)]
                return {shape.wrapper: items} if shape.wrapper else items
            case s.Map():
                return {k: self.lower(shape.value, v, (*path, k)) for k, v in value.items()}
            case s.Json():
                return {"text": dumps(value)}
            case s.Enum():
                return shape.numbers[value]
            case s.Const():
                return ""
        return value

    def _lower_object(self, shape: s.Object, value: JsonObject, path: Path) -> JsonObject:
        message: JsonObject = {}
        others = {}
        # The message's type stands for its tag. An optional tag is usually absent.
        tag = shape.tag
        implied = (tag.key, tag.values[0]) if tag and not tag.optional else None
        for key, item in value.items():
            field = shape.fields.get(key)
            if field and _fits(field.shape, item) and not _vanishes(field, item):
                holder = message
                for name in field.via:
                    holder = holder.setdefault(name, {})
                holder[key] = self.lower(field.shape, item, (*path, key))
            elif (key, item) == implied:
                continue
            elif shape.rest and not field:
                others[key] = item
            else:
                self.leftovers.append({"path": (*path, key), "json": dumps(item)})
        for key, field in shape.fields.items():
            if not field.optional and key not in value:
                self.leftovers.append({"path": (*path, key)})
        if shape.rest and others:
            message[shape.rest] = {"text": dumps(others)}
        return message


def _vanishes(field: s.Field, value: object) -> bool:
    """Protobuf cannot tell an empty list or map from none."""
    return field.optional and not value and isinstance(field.shape, s.List | s.Map)
