"""From a player's phone to the admin's inbox, and from the admin back to a room."""

from playwright.sync_api import expect

from tests.browser.test_accessibility import faults_of

SUPERUSER = "User.objects.create_superuser('sue', password='long enough')"


def test_an_offer_is_accepted_and_a_room_is_closed(new_site, open_phone, new_party):
    site = new_site()
    site.shell(SUPERUSER)
    player, admin = open_phone("Ann", site), open_phone("Sue", site).page
    player.page.goto("/words/food/")
    player.follow("Offer a pair")
    player.field("First word").fill("Gruel")
    player.field("A similar word").fill("Pottage")
    player.tap("Send to the editors")
    player.says("is with the editors")
    assert list(faults_of(player.page)) == []
    player.field("First word").fill("Mead")
    player.field("A similar word").fill("Perry")
    player.tap("Send to the editors")
    player.says("“Mead / Perry” is with the editors")

    party = new_party(3, site)
    party.play_to("dealing")
    player.join(party.code)
    player.is_connected()

    admin.goto("/admin/")
    admin.get_by_label("Username").fill("sue")
    admin.get_by_label("Password").fill("long enough")
    admin.get_by_role("button", name="Log in").click()
    expect(admin.get_by_role("figure", name="Rooms 1")).to_be_visible()
    admin.get_by_role("link", name="Inbox 2").click()
    other_hint = admin.get_by_role("form", name="Mead").get_by_label("Hint")
    other_hint.fill("Old drink")
    other_pack = admin.get_by_role("form", name="Mead").get_by_label("Pack")
    chosen = other_pack.select_option(index=1)
    admin.get_by_role("form", name="Gruel").get_by_role("button", name="Accept").click()
    expect(admin.get_by_text("Added “Gruel / Pottage” to “Food”.")).to_be_visible()
    expect(other_hint).to_have_value("Old drink")
    expect(other_pack).to_have_value(*chosen)

    admin.goto("/admin/")
    admin.get_by_role("link", name="Close a room").click()
    admin.get_by_label("code or link").fill(party.code.lower())
    admin.get_by_role("button", name="Find the room").click()
    admin.get_by_role("button", name=f"Close room {party.code}").click()
    player.says("This room was closed")
