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
    paging="id",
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


GET_USAGE = Route(
    "usage.retrieve",
    "GET",
    "/v1/usage",
    types.UsageReport,
    carrier="query",
    shape="UsageParams",
)


CREATE_FEEDBACK = Route(
    "feedback.create",
    "POST",
    "/v1/feedback",
    types.Feedback,
    carrier="body",
    shape="FeedbackCreateParams",
)


GET_ROLLOUT_STATUS = Route("rollouts.status", "GET", "/v1/rollouts", types.RolloutReport)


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
    paging="id",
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
    paging="id",
    shape="ModelListParams",
)


GET_MODEL = Route("models.retrieve", "GET", "/v1/models/{model_id}", types.ModelInfo)


UPLOAD_FILE = Route(
    "files.upload",
    "POST",
    "/v1/files",
    types.FileMetadata,
    carrier="form",
    uploads=("file",),
)


LIST_FILES = Route(
    "files.list",
    "GET",
    "/v1/files",
    types.FileMetadataPage,
    carrier="query",
    paging="token",
    shape="FileListParams",
)


GET_FILE = Route(
    "files.retrieve_metadata",
    "GET",
    "/v1/files/{file_id}",
    types.FileMetadata,
)


DOWNLOAD_FILE = Route("files.download", "GET", "/v1/files/{file_id}/content", Model)


DELETE_FILE = Route("files.delete", "DELETE", "/v1/files/{file_id}", types.DeletedFile)


CREATE_SKILL = Route(
    "skills.create",
    "POST",
    "/v1/skills",
    types.Skill,
    carrier="form",
    uploads=("files",),
)


LIST_SKILLS = Route(
    "skills.list",
    "GET",
    "/v1/skills",
    types.SkillPage,
    carrier="query",
    paging="token",
    shape="SkillListParams",
)


GET_SKILL = Route("skills.retrieve", "GET", "/v1/skills/{skill_id}", types.Skill)


DELETE_SKILL = Route("skills.delete", "DELETE", "/v1/skills/{skill_id}", types.DeletedSkill)


CREATE_SKILL_VERSION = Route(
    "skills.versions.create",
    "POST",
    "/v1/skills/{skill_id}/versions",
    types.SkillVersion,
    carrier="form",
    uploads=("files",),
)


LIST_SKILL_VERSIONS = Route(
    "skills.versions.list",
    "GET",
    "/v1/skills/{skill_id}/versions",
    types.SkillVersionPage,
    carrier="query",
    paging="token",
    shape="SkillVersionListParams",
)


GET_SKILL_VERSION = Route(
    "skills.versions.retrieve",
    "GET",
    "/v1/skills/{skill_id}/versions/{version}",
    types.SkillVersion,
)


DOWNLOAD_SKILL_VERSION = Route(
    "skills.versions.download",
    "GET",
    "/v1/skills/{skill_id}/versions/{version}/content",
    Model,
)


DELETE_SKILL_VERSION = Route(
    "skills.versions.delete",
    "DELETE",
    "/v1/skills/{skill_id}/versions/{version}",
    types.DeletedSkillVersion,
)
