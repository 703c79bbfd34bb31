"""The Editors group, whose members may work on words and on nothing else."""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS

GROUP_NAME = "Editors"


def editors_group(using: str = DEFAULT_DB_ALIAS) -> Group:
    group, _ = Group.objects.using(using).get_or_create(name=GROUP_NAME)
    rights = Permission.objects.using(using).filter(
        content_type__app_label="wordpacks", content_type__model__in=("pack", "pair")
    )
    group.permissions.add(*rights)
    return group


def create_group_after_migrating(
    app_config: AppConfig, using: str, apps: Apps = installed_apps, **kwargs: Any
) -> None:
    try:
        apps.get_model("auth", "Group")
    except LookupError:
        return  # Only some apps were migrated.
    # Django creates permissions on this same signal, and its turn may come after ours.
    create_permissions(app_config, verbosity=0, using=using, apps=apps)
    editors_group(using)
