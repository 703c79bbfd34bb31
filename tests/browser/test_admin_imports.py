"""Pasting and importing in the admin, where it depends on the browser."""

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False}


def test_a_pasted_list_outlives_the_sign_in_and_a_double_click(editors_site, new_phone):
    site, password = editors_site
    page = new_phone(site, **DESKTOP)

    def sign_in():
        page.get_by_label("Username").fill("edith")
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Log in").click()

    page.goto("/admin/wordpacks/pack/paste/")
    sign_in()
    page.wait_for_load_state()
    text = "Front, Back\nYurt, Wigwam\nKayak, Coracle"
    page.get_by_label("One pair a line").fill(text)
    page.get_by_label("New pack's name").fill("Outdoors")
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Preview").click()
    sign_in()
    expect(page.get_by_label("One pair a line")).to_have_value(text)
    expect(page.get_by_label("New pack's name")).to_have_value("Outdoors")

    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Read the first line as words").click()
    page.get_by_role("button", name="Add 3 pairs").evaluate(
        """async (button) => {
            const body = new FormData(button.form, button);
            await fetch(button.form.action, {method: "POST", body, redirect: "manual"});
            button.click();
        }"""
    )
    expect(page.get_by_text("Added 3 pairs").first).to_be_visible()
