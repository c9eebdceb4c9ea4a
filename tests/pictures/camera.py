"""Screenshots, kept small enough to ship."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.programs import ROOT

GAP = 6


def shot(person, top=None, height=None):
    """What the screen shows, scrolled to the selector `top` and cut off at `height`."""
    page = person.page
    person.find("body").wait_for()
    expect(person.find("[aria-disabled=true], .htmx-request")).to_have_count(0)
    person.find("#toast").evaluate("toast => toast.replaceChildren()")
    if top:
        person.find(top).evaluate("at => scrollBy(0, at.getBoundingClientRect().top - 12)")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    whole = page.screenshot(animations="disabled")
    image = Image.open(BytesIO(whole)).convert("RGB")
    return image.crop((0, 0, image.width, height or image.height))


def keep(name, *shots):
    """Several stand side by side."""
    width = sum(each.width + GAP for each in shots) - GAP
    sheet, left = Image.new("RGB", (width, shots[0].height), "grey"), 0
    for each in shots:
        sheet.paste(each, (left, 0))
        left += each.width + GAP
    file = ROOT / "docs/images" / f"{name}.png"
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(file, optimize=True)
    print(file.relative_to(ROOT))
