"""Icons and images."""

from pathlib import Path

from punchboard._compose.elements.clips import clip_box, clip_outline
from punchboard._compose.elements.paint import painted
from punchboard._compose.elements.parts import Part
from punchboard._compose.elements.reflections import reflections
from punchboard._compose.elements.shapes import runs_on
from punchboard._core.files import find_file, is_file, local_path
from punchboard._core.shapes import rectangle
from punchboard._core.words import quoted
from punchboard._model.drawing import Group, Node
from punchboard._model.elements import Template


def paint_icon(part: Part) -> list[Node]:
    name = part.value.strip().strip(":")
    if not name:
        return []
    box, gallery = part.content_box(), part.studio.gallery
    # A cell may say `Ice Shield` for `ice-shield`.
    spellings = (name, name.lower(), "-".join(name.lower().split()))
    name = next(filter(gallery.has_icon, spellings), name)
    if "ink" in part.settings:  # Set by the default face, which leaves a coloured icon as it is.
        return [gallery.inline_icon(name, box, part.settings["ink"], part.viewing)]
    return part.turned([gallery.icon(name, box, part.settings.get("color"), part.viewing)], box)


def paint_image(part: Part) -> list[Node]:
    name, settings, surface = part.value.strip(), part.settings, part.surface
    if name.endswith("/"):
        part.warn(f"{quoted(name)} names no file, so the picture is left out")
    if not name or name.endswith("/"):
        return []
    place = settings.get("box", "full")
    box = clip_box(part, part.upright(surface.box, place))
    fit = settings.get("fit", "cover")
    path = find_file(name, folder_for(name, part))
    picture = part.studio.gallery.picture(path, box, fit, part.viewing)

    clip = settings.get("clip", "box")
    edge = rectangle(box, settings.get("radius", 0))
    framed = Group((picture,), clip=edge)
    if clip not in ("box", "piece"):
        edge = clip_outline(part, box, surface)
        framed = Group((framed,), clip=edge)
    nodes = part.turned([framed], box)
    if clip in ("box", "piece") and runs_on(part, place, turn=90):
        nodes.insert(0, reflections(nodes[0], surface.cut.box(), surface.cut.box(surface.reach)))
    if clip != "piece":
        return nodes + part.turned(painted(edge, settings), box)
    on_the_piece = Group(tuple(nodes), clip=clip_outline(part, box, surface))
    return [on_the_piece, *painted(surface.cut.outline(), settings)]


def folder_for(name: str, part: Part) -> Path:
    folders = folders_searched(part)
    holding = (folder for folder in folders if is_file(local_path(name, folder)))
    return next(holding, folders[0])


def folders_searched(part: Part) -> tuple[Path, ...]:
    """That of the file that names it, and failing that, of the table or the game."""
    job, origin = part.context.job, part.origin()
    game_folder = job.studio.folder
    folders = (part.element.folder or game_folder, job.item.folder, game_folder)
    # A path that starts in the table is relative to the table.
    if isinstance(origin, Template) and str(origin.source).lstrip().startswith("{{"):
        return (job.item.folder, *folders)
    return folders
