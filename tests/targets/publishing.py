"""An index page, for what a folder's listing cannot say."""

FOREIGN = "cp27-cp27m-win32"  # a wheel's tag that fits no Python in use


def publish(folder, yanked=()):
    links = [
        f'<a href="{wheel.name}"{" data-yanked" * (wheel.name.split("-")[1] in yanked)}>{wheel.name}</a>'
        for wheel in folder.glob("*.whl")
    ]
    (folder / "index.html").write_text("\n".join(links))
