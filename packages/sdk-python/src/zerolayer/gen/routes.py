# Generated from proto/ by `npm run generate`. Do not edit.
"""Where each method goes, and what comes back."""

from zerolayer._model import Model
from zerolayer._route import Route
from zerolayer.gen import types


LIST_PROFILES = Route(
    "profiles.list",
    "GET",
    "/v1/profiles",
    types.ProfileInfoPage,
    carrier="query",
    shape="ProfileListParams",
)


GET_PROFILE = Route("profiles.retrieve", "GET", "/v1/profiles/{name}", types.ProfileInfo)


CHECK_SAFETY = Route(
    "safety.check",
    "POST",
    "/v1/safety/check",
    types.SafetyCheck,
    carrier="body",
    shape="SafetyCheckParams",
)


GET_CALLER = Route("caller.retrieve", "GET", "/v1/caller", types.CallerInfo)


CREATE_MESSAGE = Route(
    "messages.create",
    "POST",
    "/v1/messages",
    types.Message,
    carrier="body",
    shape="GatewayMessageCreateParams",
)


STREAM_MESSAGE = Route(
    "messages.stream",
    "POST",
    "/v1/messages",
    Model,
    carrier="body",
    when="stream",
    shape="GatewayMessageCreateParams",
)


COUNT_TOKENS = Route(
    "messages.count_tokens",
    "POST",
    "/v1/messages/count_tokens",
    types.MessageTokensCount,
    carrier="body",
    shape="GatewayCountTokensParams",
)


CREATE_BATCH = Route(
    "messages.batches.create",
    "POST",
    "/v1/messages/batches",
    types.MessageBatch,
    carrier="body",
    shape="BatchCreateParams",
)


LIST_BATCHES = Route(
    "messages.batches.list",
    "GET",
    "/v1/messages/batches",
    types.MessageBatchPage,
    carrier="query",
    shape="BatchListParams",
)


GET_BATCH = Route(
    "messages.batches.retrieve",
    "GET",
    "/v1/messages/batches/{message_batch_id}",
    types.MessageBatch,
)


CANCEL_BATCH = Route(
    "messages.batches.cancel",
    "POST",
    "/v1/messages/batches/{message_batch_id}/cancel",
    types.MessageBatch,
)


DELETE_BATCH = Route(
    "messages.batches.delete",
    "DELETE",
    "/v1/messages/batches/{message_batch_id}",
    types.DeletedMessageBatch,
)


GET_BATCH_RESULTS = Route(
    "messages.batches.results",
    "GET",
    "/v1/messages/batches/{message_batch_id}/results",
    types.MessageBatchIndividualResponse,
)


LIST_MODELS = Route(
    "models.list",
    "GET",
    "/v1/models",
    types.ModelInfoPage,
    carrier="query",
    shape="ModelListParams",
)


GET_MODEL = Route("models.retrieve", "GET", "/v1/models/{model_id}", types.ModelInfo)
