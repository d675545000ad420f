# Generated from proto/ by `npm run generate`. Do not edit.
"""The methods of a client."""

from __future__ import annotations
from collections.abc import AsyncIterator, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Generic, cast
from typing_extensions import Unpack
from zerolayer._download import AsyncDownload, Download
from zerolayer._loop import MessageT
from zerolayer._messages import AsyncMessageHelpers, MessageHelpers
from zerolayer._options import CallOptions
from zerolayer._pages import AsyncPages, Pages
from zerolayer._resource import AsyncResource, Resource
from zerolayer.gen import routes, types


if TYPE_CHECKING:
    from zerolayer.gen import params

    class _ListProfiles(params.ProfileListParams, CallOptions): ...

    class _CheckSafety(params.SafetyCheckParams, CallOptions): ...

    class _GetUsage(params.UsageParams, CallOptions): ...

    class _CreateFeedback(params.FeedbackCreateParams, CallOptions): ...

    class _CreateMessage(params.MessageCreateParams, CallOptions): ...

    class _StreamMessage(params.MessageCreateParams, CallOptions): ...

    class _CountTokens(params.MessageCountTokensParams, CallOptions): ...

    class _CreateBatch(params.BatchCreateParams, CallOptions): ...

    class _ListBatches(params.BatchListParams, CallOptions): ...

    class _ListModels(params.ModelListParams, CallOptions): ...

    class _UploadFile(params.FileUploadParams, CallOptions): ...

    class _ListFiles(params.FileListParams, CallOptions): ...

    class _CreateSkill(params.SkillCreateParams, CallOptions): ...

    class _ListSkills(params.SkillListParams, CallOptions): ...

    class _CreateSkillVersion(params.SkillVersionCreateParams, CallOptions): ...

    class _ListSkillVersions(params.SkillVersionListParams, CallOptions): ...


class Profiles(Resource):
    def list(self, **kwargs: Unpack[_ListProfiles]) -> Pages[types.ProfileInfoPage, types.ProfileInfo]:
        """Lists the profiles that the key may use, by name."""
        return self._pages(routes.LIST_PROFILES, kwargs)

    def retrieve(self, name: str, **kwargs: Unpack[CallOptions]) -> types.ProfileInfo:
        """Gets a profile and the schema of its params."""
        return self._fetch(routes.GET_PROFILE, kwargs, name)


class Safety(Resource):
    def check(self, **kwargs: Unpack[_CheckSafety]) -> types.SafetyCheck:
        """Tells which of a profile's guards a text would trip. No model is called."""
        return self._fetch(routes.CHECK_SAFETY, kwargs)


class Caller(Resource):
    def retrieve(self, **kwargs: Unpack[CallOptions]) -> types.CallerInfo:
        """Gets the scopes and expiry of the caller's own key, and the gateway's time."""
        return self._fetch(routes.GET_CALLER, kwargs)


class Usage(Resource):
    def retrieve(self, **kwargs: Unpack[_GetUsage]) -> types.UsageReport:
        """Reports the tokens and the cost of the key's own account, or with `admin.read` of every
        account.
        """
        return self._fetch(routes.GET_USAGE, kwargs)


class Feedback(Resource):
    def create(self, **kwargs: Unpack[_CreateFeedback]) -> types.Feedback:
        """Scores the answer to one of the account's own requests. A later score replaces an
        earlier one.
        """
        return self._fetch(routes.CREATE_FEEDBACK, kwargs)


class Rollouts(Resource):
    def status(self, **kwargs: Unpack[CallOptions]) -> types.RolloutReport:
        """Compares the canary of each rollout with its stable version."""
        return self._fetch(routes.GET_ROLLOUT_STATUS, kwargs)


class Batches(Resource):
    def create(self, **kwargs: Unpack[_CreateBatch]) -> types.MessageBatch:
        """Starts a batch."""
        return self._fetch(routes.CREATE_BATCH, kwargs)

    def list(self, **kwargs: Unpack[_ListBatches]) -> Pages[types.MessageBatchPage, types.MessageBatch]:
        """Lists batches, newest first."""
        return self._pages(routes.LIST_BATCHES, kwargs)

    def retrieve(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> types.MessageBatch:
        """Gets a batch. Poll it to learn when the batch has ended."""
        return self._fetch(routes.GET_BATCH, kwargs, message_batch_id)

    def cancel(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> types.MessageBatch:
        """Cancels the requests of a batch that have not run yet."""
        return self._fetch(routes.CANCEL_BATCH, kwargs, message_batch_id)

    def delete(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> types.DeletedMessageBatch:
        """Deletes a batch that has ended."""
        return self._fetch(routes.DELETE_BATCH, kwargs, message_batch_id)

    def results(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> Iterator[types.MessageBatchIndividualResponse]:
        """Reads the results of a batch that has ended, in any order."""
        return self._results(routes.GET_BATCH_RESULTS, kwargs, message_batch_id)


class Messages(MessageHelpers[MessageT]):
    @cached_property
    def batches(self) -> Batches:
        return Batches(self._session)

    def create(self, **kwargs: Unpack[_CreateMessage]) -> MessageT:
        """Gets the model's next message."""
        return cast(MessageT, self._fetch(routes.CREATE_MESSAGE, kwargs))

    def count_tokens(self, **kwargs: Unpack[_CountTokens]) -> types.MessageTokensCount:
        """Counts a request's input tokens."""
        return self._fetch(routes.COUNT_TOKENS, kwargs)


class Models(Resource):
    def list(self, **kwargs: Unpack[_ListModels]) -> Pages[types.ModelInfoPage, types.ModelInfo]:
        """Lists models, newest first."""
        return self._pages(routes.LIST_MODELS, kwargs)

    def retrieve(self, model_id: str, **kwargs: Unpack[CallOptions]) -> types.ModelInfo:
        """Gets a model by its id or an alias."""
        return self._fetch(routes.GET_MODEL, kwargs, model_id)


class Files(Resource):
    def upload(self, **kwargs: Unpack[_UploadFile]) -> types.FileMetadata:
        """Uploads a file, which messages can then name by its id."""
        return self._fetch(routes.UPLOAD_FILE, kwargs)

    def list(self, **kwargs: Unpack[_ListFiles]) -> Pages[types.FileMetadataPage, types.FileMetadata]:
        """Lists files, newest first."""
        return self._pages(routes.LIST_FILES, kwargs)

    def retrieve_metadata(self, file_id: str, **kwargs: Unpack[CallOptions]) -> types.FileMetadata:
        """Gets a file's name, type and size."""
        return self._fetch(routes.GET_FILE, kwargs, file_id)

    def download(self, file_id: str, **kwargs: Unpack[CallOptions]) -> Download:
        """Reads a file that a tool has made. An upload cannot be downloaded."""
        return self._download(routes.DOWNLOAD_FILE, kwargs, file_id)

    def delete(self, file_id: str, **kwargs: Unpack[CallOptions]) -> types.DeletedFile:
        """Deletes a file."""
        return self._fetch(routes.DELETE_FILE, kwargs, file_id)


class Versions(Resource):
    def create(self, skill_id: str, **kwargs: Unpack[_CreateSkillVersion]) -> types.SkillVersion:
        """Uploads a skill's next version."""
        return self._fetch(routes.CREATE_SKILL_VERSION, kwargs, skill_id)

    def list(self, skill_id: str, **kwargs: Unpack[_ListSkillVersions]) -> Pages[types.SkillVersionPage, types.SkillVersion]:
        """Lists a skill's versions."""
        return self._pages(routes.LIST_SKILL_VERSIONS, kwargs, skill_id)

    def retrieve(self, skill_id: str, version: str, **kwargs: Unpack[CallOptions]) -> types.SkillVersion:
        """Gets a version of a skill."""
        return self._fetch(routes.GET_SKILL_VERSION, kwargs, skill_id, version)

    def download(self, skill_id: str, version: str, **kwargs: Unpack[CallOptions]) -> Download:
        """Reads a version's files as a zip archive. The official SDKs have this only as a beta."""
        return self._download(routes.DOWNLOAD_SKILL_VERSION, kwargs, skill_id, version)

    def delete(self, skill_id: str, version: str, **kwargs: Unpack[CallOptions]) -> types.DeletedSkillVersion:
        """Deletes a version of a skill."""
        return self._fetch(routes.DELETE_SKILL_VERSION, kwargs, skill_id, version)


class Skills(Resource):
    @cached_property
    def versions(self) -> Versions:
        return Versions(self._session)

    def create(self, **kwargs: Unpack[_CreateSkill]) -> types.Skill:
        """Uploads a skill's first version."""
        return self._fetch(routes.CREATE_SKILL, kwargs)

    def list(self, **kwargs: Unpack[_ListSkills]) -> Pages[types.SkillPage, types.Skill]:
        """Lists your own skills and Anthropic's."""
        return self._pages(routes.LIST_SKILLS, kwargs)

    def retrieve(self, skill_id: str, **kwargs: Unpack[CallOptions]) -> types.Skill:
        """Gets a skill."""
        return self._fetch(routes.GET_SKILL, kwargs, skill_id)

    def delete(self, skill_id: str, **kwargs: Unpack[CallOptions]) -> types.DeletedSkill:
        """Deletes a skill and all of its versions."""
        return self._fetch(routes.DELETE_SKILL, kwargs, skill_id)


class Resources(Resource, Generic[MessageT]):
    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self._session)

    @cached_property
    def safety(self) -> Safety:
        return Safety(self._session)

    @cached_property
    def caller(self) -> Caller:
        return Caller(self._session)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self._session)

    @cached_property
    def feedback(self) -> Feedback:
        return Feedback(self._session)

    @cached_property
    def rollouts(self) -> Rollouts:
        return Rollouts(self._session)

    @cached_property
    def messages(self) -> Messages[MessageT]:
        return Messages(self._session)

    @cached_property
    def models(self) -> Models:
        return Models(self._session)

    @cached_property
    def files(self) -> Files:
        return Files(self._session)

    @cached_property
    def skills(self) -> Skills:
        return Skills(self._session)


class AsyncProfiles(AsyncResource):
    def list(self, **kwargs: Unpack[_ListProfiles]) -> AsyncPages[types.ProfileInfoPage, types.ProfileInfo]:
        """Lists the profiles that the key may use, by name."""
        return self._pages(routes.LIST_PROFILES, kwargs)

    async def retrieve(self, name: str, **kwargs: Unpack[CallOptions]) -> types.ProfileInfo:
        """Gets a profile and the schema of its params."""
        return await self._fetch(routes.GET_PROFILE, kwargs, name)


class AsyncSafety(AsyncResource):
    async def check(self, **kwargs: Unpack[_CheckSafety]) -> types.SafetyCheck:
        """Tells which of a profile's guards a text would trip. No model is called."""
        return await self._fetch(routes.CHECK_SAFETY, kwargs)


class AsyncCaller(AsyncResource):
    async def retrieve(self, **kwargs: Unpack[CallOptions]) -> types.CallerInfo:
        """Gets the scopes and expiry of the caller's own key, and the gateway's time."""
        return await self._fetch(routes.GET_CALLER, kwargs)


class AsyncUsage(AsyncResource):
    async def retrieve(self, **kwargs: Unpack[_GetUsage]) -> types.UsageReport:
        """Reports the tokens and the cost of the key's own account, or with `admin.read` of every
        account.
        """
        return await self._fetch(routes.GET_USAGE, kwargs)


class AsyncFeedback(AsyncResource):
    async def create(self, **kwargs: Unpack[_CreateFeedback]) -> types.Feedback:
        """Scores the answer to one of the account's own requests. A later score replaces an
        earlier one.
        """
        return await self._fetch(routes.CREATE_FEEDBACK, kwargs)


class AsyncRollouts(AsyncResource):
    async def status(self, **kwargs: Unpack[CallOptions]) -> types.RolloutReport:
        """Compares the canary of each rollout with its stable version."""
        return await self._fetch(routes.GET_ROLLOUT_STATUS, kwargs)


class AsyncBatches(AsyncResource):
    async def create(self, **kwargs: Unpack[_CreateBatch]) -> types.MessageBatch:
        """Starts a batch."""
        return await self._fetch(routes.CREATE_BATCH, kwargs)

    def list(self, **kwargs: Unpack[_ListBatches]) -> AsyncPages[types.MessageBatchPage, types.MessageBatch]:
        """Lists batches, newest first."""
        return self._pages(routes.LIST_BATCHES, kwargs)

    async def retrieve(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> types.MessageBatch:
        """Gets a batch. Poll it to learn when the batch has ended."""
        return await self._fetch(routes.GET_BATCH, kwargs, message_batch_id)

    async def cancel(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> types.MessageBatch:
        """Cancels the requests of a batch that have not run yet."""
        return await self._fetch(routes.CANCEL_BATCH, kwargs, message_batch_id)

    async def delete(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> types.DeletedMessageBatch:
        """Deletes a batch that has ended."""
        return await self._fetch(routes.DELETE_BATCH, kwargs, message_batch_id)

    def results(self, message_batch_id: str, **kwargs: Unpack[CallOptions]) -> AsyncIterator[types.MessageBatchIndividualResponse]:
        """Reads the results of a batch that has ended, in any order."""
        return self._results(routes.GET_BATCH_RESULTS, kwargs, message_batch_id)


class AsyncMessages(AsyncMessageHelpers[MessageT]):
    @cached_property
    def batches(self) -> AsyncBatches:
        return AsyncBatches(self._session)

    async def create(self, **kwargs: Unpack[_CreateMessage]) -> MessageT:
        """Gets the model's next message."""
        return cast(MessageT, await self._fetch(routes.CREATE_MESSAGE, kwargs))

    async def count_tokens(self, **kwargs: Unpack[_CountTokens]) -> types.MessageTokensCount:
        """Counts a request's input tokens."""
        return await self._fetch(routes.COUNT_TOKENS, kwargs)


class AsyncModels(AsyncResource):
    def list(self, **kwargs: Unpack[_ListModels]) -> AsyncPages[types.ModelInfoPage, types.ModelInfo]:
        """Lists models, newest first."""
        return self._pages(routes.LIST_MODELS, kwargs)

    async def retrieve(self, model_id: str, **kwargs: Unpack[CallOptions]) -> types.ModelInfo:
        """Gets a model by its id or an alias."""
        return await self._fetch(routes.GET_MODEL, kwargs, model_id)


class AsyncFiles(AsyncResource):
    async def upload(self, **kwargs: Unpack[_UploadFile]) -> types.FileMetadata:
        """Uploads a file, which messages can then name by its id."""
        return await self._fetch(routes.UPLOAD_FILE, kwargs)

    def list(self, **kwargs: Unpack[_ListFiles]) -> AsyncPages[types.FileMetadataPage, types.FileMetadata]:
        """Lists files, newest first."""
        return self._pages(routes.LIST_FILES, kwargs)

    async def retrieve_metadata(self, file_id: str, **kwargs: Unpack[CallOptions]) -> types.FileMetadata:
        """Gets a file's name, type and size."""
        return await self._fetch(routes.GET_FILE, kwargs, file_id)

    async def download(self, file_id: str, **kwargs: Unpack[CallOptions]) -> AsyncDownload:
        """Reads a file that a tool has made. An upload cannot be downloaded."""
        return await self._download(routes.DOWNLOAD_FILE, kwargs, file_id)

    async def delete(self, file_id: str, **kwargs: Unpack[CallOptions]) -> types.DeletedFile:
        """Deletes a file."""
        return await self._fetch(routes.DELETE_FILE, kwargs, file_id)


class AsyncVersions(AsyncResource):
    async def create(self, skill_id: str, **kwargs: Unpack[_CreateSkillVersion]) -> types.SkillVersion:
        """Uploads a skill's next version."""
        return await self._fetch(routes.CREATE_SKILL_VERSION, kwargs, skill_id)

    def list(self, skill_id: str, **kwargs: Unpack[_ListSkillVersions]) -> AsyncPages[types.SkillVersionPage, types.SkillVersion]:
        """Lists a skill's versions."""
        return self._pages(routes.LIST_SKILL_VERSIONS, kwargs, skill_id)

    async def retrieve(
        self,
        skill_id: str,
        version: str,
        **kwargs: Unpack[CallOptions],
    ) -> types.SkillVersion:
        """Gets a version of a skill."""
        return await self._fetch(routes.GET_SKILL_VERSION, kwargs, skill_id, version)

    async def download(
        self,
        skill_id: str,
        version: str,
        **kwargs: Unpack[CallOptions],
    ) -> AsyncDownload:
        """Reads a version's files as a zip archive. The official SDKs have this only as a beta."""
        return await self._download(routes.DOWNLOAD_SKILL_VERSION, kwargs, skill_id, version)

    async def delete(
        self,
        skill_id: str,
        version: str,
        **kwargs: Unpack[CallOptions],
    ) -> types.DeletedSkillVersion:
        """Deletes a version of a skill."""
        return await self._fetch(routes.DELETE_SKILL_VERSION, kwargs, skill_id, version)


class AsyncSkills(AsyncResource):
    @cached_property
    def versions(self) -> AsyncVersions:
        return AsyncVersions(self._session)

    async def create(self, **kwargs: Unpack[_CreateSkill]) -> types.Skill:
        """Uploads a skill's first version."""
        return await self._fetch(routes.CREATE_SKILL, kwargs)

    def list(self, **kwargs: Unpack[_ListSkills]) -> AsyncPages[types.SkillPage, types.Skill]:
        """Lists your own skills and Anthropic's."""
        return self._pages(routes.LIST_SKILLS, kwargs)

    async def retrieve(self, skill_id: str, **kwargs: Unpack[CallOptions]) -> types.Skill:
        """Gets a skill."""
        return await self._fetch(routes.GET_SKILL, kwargs, skill_id)

    async def delete(self, skill_id: str, **kwargs: Unpack[CallOptions]) -> types.DeletedSkill:
        """Deletes a skill and all of its versions."""
        return await self._fetch(routes.DELETE_SKILL, kwargs, skill_id)


class AsyncResources(AsyncResource, Generic[MessageT]):
    @cached_property
    def profiles(self) -> AsyncProfiles:
        return AsyncProfiles(self._session)

    @cached_property
    def safety(self) -> AsyncSafety:
        return AsyncSafety(self._session)

    @cached_property
    def caller(self) -> AsyncCaller:
        return AsyncCaller(self._session)

    @cached_property
    def usage(self) -> AsyncUsage:
        return AsyncUsage(self._session)

    @cached_property
    def feedback(self) -> AsyncFeedback:
        return AsyncFeedback(self._session)

    @cached_property
    def rollouts(self) -> AsyncRollouts:
        return AsyncRollouts(self._session)

    @cached_property
    def messages(self) -> AsyncMessages[MessageT]:
        return AsyncMessages(self._session)

    @cached_property
    def models(self) -> AsyncModels:
        return AsyncModels(self._session)

    @cached_property
    def files(self) -> AsyncFiles:
        return AsyncFiles(self._session)

    @cached_property
    def skills(self) -> AsyncSkills:
        return AsyncSkills(self._session)
