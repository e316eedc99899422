"""Groups, and named faces, which are painted as groups."""

from dataclasses import replace

from punchboard._compose.default_face.faces import default_face
from punchboard._compose.elements.clips import clip_outline
from punchboard._compose.elements.parts import Context, Part, moved_to
from punchboard._compose.stray_text import clipped_text
from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import IDENTITY, Transform
from punchboard._core.shapes import Cut
from punchboard._core.words import quoted, unknown
from punchboard._model.drawing import Group, Node
from punchboard._model.elements import DEFAULT_FACE, Face

_SMALLEST_SCALE, _LARGEST_SCALE = 1e-4, 1e4


def paint_group(part: Part) -> list[Node]:
    context = _inner_context(part)
    return _grouped(part, context, part.element.children)


def paint_use(part: Part) -> list[Node]:
    name, context = part.value.strip(), _inner_context(part)
    if not name:
        if part.settings.get("is_whole_face"):
            part.warn("no face is named, so this side of the piece is blank")
        return []
    if name in context.faces_in_use:
        circle = " > ".join((*context.faces_in_use[context.faces_in_use.index(name) :], name))
        raise BadValueError(f"these faces use one another in a cycle: {circle}")
    context = context._replace(faces_in_use=(*context.faces_in_use, name))
    return _grouped(part, context, _face_called(name, context))


def _face_called(name: str, context: Context) -> Face:
    job, surface = context.job, context.surface
    faces = job.studio.game.faces
    if name == DEFAULT_FACE and name not in faces:
        safe = surface.safe or min(surface.cut.size) / 20
        component = replace(job.component, cut=surface.cut, safe=safe)
        return default_face(job.studio, component, job.item)
    # A cell may say `Spell` for the face `spell`.
    matching = [each for each in faces if each.casefold() == name.casefold()]
    if not matching:
        raise BadValueError(unknown("face", name, [*faces, DEFAULT_FACE]))
    return job.studio.face(name if name in faces else matching[0]) or ()


def _inner_context(part: Part) -> Context:
    context = part.inside
    is_whole_piece = part.settings.get("box") == "full" and part.surface.outer_bleed > 0
    if "box" in part.settings:
        context = context.within(Cut("rect", part.content_box().size))
    if is_whole_piece and not part.settings.get("rotate"):
        context = context._replace(surface=context.surface._replace(outer_bleed=part.surface.reach))
    surface = context.surface
    scale = surface.scale * part.settings.get("scale", 1)
    if not _SMALLEST_SCALE <= scale <= _LARGEST_SCALE:
        raise BadValueError(f"a scale of {scale:g}, with its groups', is beyond what can print")
    if _placing(part) != IDENTITY:
        # What has been moved no longer ends where the piece does.
        context = context._replace(surface=surface._replace(outer_bleed=0, scale=scale))
    return context


def _placing(part: Part) -> Transform:
    """Children are scaled and turned about their origin, which is then put `at`.

    A box turns about its middle instead, like any other element's.
    """
    settings = part.settings
    degrees = 0 if "box" in settings else settings.get("rotate", 0)
    turned = Transform.scale(settings.get("scale", 1)).then(Transform.turn(degrees))
    return turned.then(Transform.shift(*settings.get("at", (0, 0))))


def _grouped(part: Part, context: Context, children: Face) -> list[Node]:
    group = Group(tuple(context.draw(children)))
    if "clip" in part.settings or part.settings.get("radius"):
        clip = clip_outline(part, context.surface.cut.box(), context.surface)
        if text := next(clipped_text(group, clip), None):
            part.warn(f"the clip cuts through the text {quoted(text)}; move it out of the group")
        group = replace(group, clip=clip)
    group = replace(group, transform=_placing(part))
    if "box" not in part.settings:
        return [group]
    box = part.content_box()
    return part.turned([moved_to(box, [group])], box)
