import json
from collections.abc import Mapping

from zerolayer._errors import UsageError
from zerolayer._history import lower_history
from zerolayer._json import dumps
from zerolayer.gen.routes import CREATE_MESSAGE

_SHOWN = 10


def check_shape(request: Mapping[str, object]) -> list[str]:
    """Each place where a request for a message departs from the schema, as `path: fault`.

    It knows keys, types and bounds. Betas, models and the rules of a conversation are for
    `zerolayer check` and the mock.
    """
    return _faults(CREATE_MESSAGE.shape or "", lower_history(request))


def assert_shape(name: str, params: Mapping[str, object]) -> None:
    if faults := _faults(name, params):
        lines = ["The request was not sent. Mend it, or pass check=False.", *faults[:_SHOWN]]
        raise UsageError("invalid_shape", "\n".join(lines), details={"faults": faults})


def _faults(name: str, params: Mapping[str, object]) -> list[str]:
    # Only those who check load the shapes.
    from zerolayer._faults import faults_in
    from zerolayer.gen import shapes

    found = faults_in(getattr(shapes, name), json.loads(dumps(params)))
    return [f"{'.'.join(map(str, path))}: {fault}" for path, fault in found]
