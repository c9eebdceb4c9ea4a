"""Settings: each comes from a flag, or else from a `DELVEBOOK_` variable."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    IPvAnyNetwork,
    SecretStr,
    model_validator,
)
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from typer import get_app_dir

from infra.app.hosting import is_postgres


def _listed(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _domain(name: str) -> str:
    name = name.lower().removeprefix("https://").rstrip("/.")
    if not re.fullmatch(r"([a-z\d][a-z\d-]{0,62}\.)+(?!local(host)?$)[a-z][a-z\d-]{1,62}", name):
        raise PydanticCustomError("domain", "Give a public name, such as games.example.org")
    return name


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="DELVEBOOK_", env_ignore_empty=True, hide_input_in_errors=True
    )

    database: Annotated[str, Field(repr=False)] = "delvebook.db"
    key_file: Path | None = None
    new_ledger: bool = False
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    workers: Annotated[int, Field(ge=1)] = 1
    public_url: Annotated[str, Field(pattern=r"^https?://[^/\s?#]+/?$")] | None = None
    domain: Annotated[str, AfterValidator(_domain)] | None = None
    https_port: Annotated[int, Field(ge=1, le=65535)] = 443
    http_port: Annotated[int, Field(ge=1, le=65535)] = 80
    acme_url: Annotated[str, Field(pattern=r"^https://\S+$")] | None = None
    host_token: SecretStr | None = None
    rate_limit: bool = True
    trusted_proxies: str = "127.0.0.1"
    outbound_allow: Annotated[list[IPvAnyNetwork] | None, NoDecode, BeforeValidator(_listed)] = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @model_validator(mode="after")
    def _at_the_domain(self) -> Self:
        if self.domain and not self.public_url:
            self.public_url = f"https://{self.domain}:{self.https_port}".removesuffix(":443")
        return self

    @property
    def key_path(self) -> Path:
        if self.key_file:
            return self.key_file.expanduser()
        if is_postgres(self.database):
            return Path(get_app_dir("delvebook")) / "signing.key"
        return Path(f"{self.database}.key").expanduser()
