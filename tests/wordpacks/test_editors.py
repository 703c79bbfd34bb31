import pytest
from django.contrib.auth.models import Group, User
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.django_db


def test_migrating_makes_a_group_with_rights_to_words_only():
    rights = Group.objects.get(name="Editors").permissions.values_list("codename", flat=True)
    verbs = ("add", "change", "delete", "view")
    assert set(rights) == {f"{verb}_{model}" for verb in verbs for model in ("pack", "pair")}


def test_a_new_editor_can_log_in_with_the_printed_password(client, capsys):
    call_command("add_editor", "edith")
    password = capsys.readouterr().out.split()[-1]
    client.post("/admin/login/", {"username": "edith", "password": password})
    assert client.get("/admin/wordpacks/pair/").status_code == 200
    assert not User.objects.get().is_superuser


def test_an_existing_account_keeps_its_password(capsys):
    User.objects.create_user("edith", password="her own")
    call_command("add_editor", "edith")
    user = User.objects.get()
    assert user.is_staff
    assert user.has_perm("wordpacks.change_pair")
    assert user.check_password("her own")
    assert "Password" not in capsys.readouterr().out


def test_an_account_that_was_switched_off_stays_off():
    User.objects.create_user("edith", is_active=False)
    with pytest.raises(CommandError, match="switched off"):
        call_command("add_editor", "edith")


@pytest.mark.parametrize("username", ["", "two words", "x" * 151])
def test_a_bad_username_is_refused(username):
    with pytest.raises(CommandError, match="Bad username"):
        call_command("add_editor", username)
    assert not User.objects.exists()
