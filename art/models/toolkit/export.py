"""Builds a model's Blender scene and writes it as binary glTF."""

from math import radians
from pathlib import Path
from random import Random

import bpy
from mathutils import Euler, Vector

from toolkit.materials import blender_material
from toolkit.model import Model, Mount, Part, Timing
from toolkit.shading import point_colours, ray_tree, split_at_creases, without_hidden
from toolkit.shape import Point, Shape, area_vector

MAX_TRIANGLES = 6000
MAX_MATERIALS = 4
TOWARDS_MOUNT = {"floor": (0, -1, 0), "wall": (0, 0, -1), "ceiling": (0, 1, 0)}


def to_blender(point: Point) -> Vector:
    x, y, z = point
    return Vector((x, -z, y))


def clear_scene() -> None:
    data = bpy.data
    data.batch_remove([*data.objects, *data.meshes, *data.materials, *data.images, *data.actions])


def rests_on(mount: Mount, corners: list[Vector]) -> bool:
    if mount not in TOWARDS_MOUNT:
        return False
    towards = Vector(TOWARDS_MOUNT[mount])
    return (area_vector(corners).dot(towards) > 0
            and all(abs(corner.dot(towards)) < 1e-4 for corner in corners))


def add_faces(mesh: bpy.types.Mesh, shape: Shape) -> None:
    materials = list(dict.fromkeys(piece.finish.material for piece in shape.pieces))
    points: list[Vector] = []
    faces, slots = [], []
    for piece in shape.pieces:
        faces += [[index + len(points) for index in face] for face in piece.faces]
        slots += [materials.index(piece.finish.material)] * len(piece.faces)
        points += map(to_blender, piece.points)
    mesh.from_pydata(points, [], faces)
    for material in materials:
        mesh.materials.append(blender_material(material))
    mesh.polygons.foreach_set("material_index", slots)


def add_uvs(mesh: bpy.types.Mesh, shape: Shape) -> None:
    """Shifts each piece's tiling map, so that no two boards show the same grain."""
    random = Random(1)
    values: list[float] = []
    for piece in shape.pieces:
        shift = random.random() if piece.finish.material.from_kit else 0
        values += (value + shift for face in piece.uvs for uv in face for value in uv)
    mesh.uv_layers.new().data.foreach_set("uv", values)


def add_colours(mesh: bpy.types.Mesh, shape: Shape) -> None:
    """Colours go on points: Blender 3.4's exporter scrambles colours stored on face corners."""
    tree = ray_tree(shape)
    low, high = shape.bounds()
    layer = mesh.color_attributes.new("Color", "BYTE_COLOR", "POINT")
    layer.data.foreach_set("color", [
        value for piece in shape.pieces
        for colour in point_colours(piece, tree, (high - low).length) for value in colour])
    mesh.color_attributes.active_color = layer
    mesh.color_attributes.render_color_index = 0


def add_normals(mesh: bpy.types.Mesh, normals: list[Vector]) -> None:
    mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
    mesh.use_auto_smooth = True
    mesh.normals_split_custom_set_from_vertices([to_blender(normal) for normal in normals])


def add_node(name: str, mesh: bpy.types.Mesh | None, place: Point = (0, 0, 0)) -> bpy.types.Object:
    node = bpy.data.objects.new(name, mesh)
    node.location = to_blender(place)
    bpy.context.scene.collection.objects.link(node)
    return node


def add_mesh(name: str, shape: Shape, mount: Mount = "loose") -> bpy.types.Object:
    """Adds the shape to the scene as one object, without its hidden faces."""
    seen = without_hidden(shape, lambda corners: rests_on(mount, corners))
    pieces, normals = zip(*map(split_at_creases, seen.pieces))
    mesh = bpy.data.meshes.new(name)
    for add in (add_faces, add_uvs, add_colours):
        add(mesh, Shape(pieces))
    add_normals(mesh, sum(normals, []))
    return add_node(name, mesh)


def animate(node: bpy.types.Object, part: Part, animation: str, timing: Timing) -> None:
    """Keys backwards, to leave the node at rest. Tracks of one name export as one animation."""
    swing = to_blender([radians(angle) for angle in part.swing_deg])
    node.rotation_mode = "QUATERNION"
    for time_s, share in reversed(timing):
        frame = time_s * bpy.context.scene.render.fps
        node.location = to_blender(part.pivot) + to_blender(part.slide_m) * share
        node.rotation_quaternion = Euler(swing * share).to_quaternion()
        node.keyframe_insert("location", frame=frame)
        node.keyframe_insert("rotation_quaternion", frame=frame)
    action, node.animation_data.action = node.animation_data.action, None
    for channel in action.fcurves:
        for key in channel.keyframe_points:
            key.interpolation = "LINEAR"
    track = node.animation_data.nla_tracks.new()
    track.name = animation
    track.strips.new(animation, 0, action)


def check_budget(name: str) -> None:
    triangles = sum(len(mesh.loops) - 2 * len(mesh.polygons) for mesh in bpy.data.meshes)
    materials = len(bpy.data.materials)
    if triangles > MAX_TRIANGLES or materials > MAX_MATERIALS:
        raise ValueError(f"{name} is over budget: {triangles} triangles, {materials} materials")


def export_glb(path: Path) -> None:
    """Writes the whole scene, with the custom properties that name kit materials."""
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.context.scene.frame_set(0)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_extras=True,
                              export_force_sampling=False, export_frame_range=False)


def export_model(model: Model, path: Path) -> None:
    clear_scene()
    if model.body.pieces:
        add_mesh(path.stem, model.body, model.mount)
    for name, place in model.markers.items():
        add_node(name, None, place)
    for part in model.parts:
        node = add_mesh(part.name, part.shape)
        animate(node, part, model.animation, model.timing)
        for name, place in part.markers.items():
            add_node(name, None, place).parent = node
    check_budget(path.stem)
    export_glb(path)
