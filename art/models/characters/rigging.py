"""Builds a character's skinned, animated Blender scene and writes it as binary glTF."""

from pathlib import Path

import bpy
from mathutils import Matrix, Quaternion, Vector

from characters.clips import Clip
from characters.posing import control, hips_offset, mirrored, solve
from characters.sculpt import Character, Layer, Marker, triangle_count
from characters.skeleton import GRIP, PARENTS, SIDES, rest_places, strongest
from toolkit.export import (MAX_MATERIALS, add_colours, add_faces, add_node, add_normals, add_uvs,
                            clear_scene, export_glb, to_blender)
from toolkit.shading import split_at_creases
from toolkit.shape import Shape, join

MAX_TRIANGLES = 6000
FRAMES_PER_S = 30
KEYS_PER_STEP = 24


def add_armature(scale: Vector) -> bpy.types.Object:
    """Every bone points up, which makes its own axes those of the exported file."""
    rig = add_node("rig", bpy.data.armatures.new("rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for joint, place in rest_places(scale).items():
        bone = rig.data.edit_bones.new(joint)
        bone.head, bone.tail = to_blender(place), to_blender(place + Vector((0, 0.05, 0)))
        bone.parent = rig.data.edit_bones.get(PARENTS[joint] or "")
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def add_stains(mesh: bpy.types.Mesh, vertices: list[tuple[Layer, Vector]]) -> None:
    for (layer, point), entry in zip(vertices, mesh.color_attributes.active_color.data):
        entry.color = (*(Vector(entry.color[:3]) * layer.stain(point)), 1)


def add_weights(body: bpy.types.Object, vertices: list[tuple[Layer, Vector]]) -> None:
    groups = {joint: body.vertex_groups.new(name=joint) for joint in PARENTS}
    for index, (layer, point) in enumerate(vertices):
        for joint, weight in strongest(layer.binding(point)).items():
            groups[joint].add([index], weight, "REPLACE")


def add_body(name: str, character: Character, rig: bpy.types.Object) -> None:
    """Stains and weights are looked up where each point lay before scaling."""
    unscale = Matrix.Diagonal(character.scale).inverted()
    shape, normals, vertices = Shape(), [], []
    for layer in character.layers:
        for piece, own_normals in map(split_at_creases, layer.shape.scale(*character.scale).pieces):
            shape += Shape((piece,))
            normals += own_normals
            vertices += [(layer, unscale @ point) for point in piece.points]
    mesh = bpy.data.meshes.new(name)
    for add in (add_faces, add_uvs, add_colours):
        add(mesh, shape)
    add_normals(mesh, normals)
    add_stains(mesh, vertices)
    body = add_node(name, mesh)
    add_weights(body, vertices)
    body.parent = rig
    body.modifiers.new("skin", "ARMATURE").object = rig


def add_marker(name: str, marker: Marker, rig: bpy.types.Object, scale: Vector) -> None:
    place = (GRIP @ Vector(marker.place)) * scale * Vector((SIDES[marker.side], 1, 1))
    w, *axis = mirrored(GRIP.to_quaternion(), marker.side)
    node = add_node(name, None)
    node.parent, node.parent_type, node.parent_bone = rig, "BONE", f"wrist_{marker.side}"
    bpy.context.view_layer.update()
    node.matrix_world = Matrix.LocRotScale(to_blender(place), Quaternion((w, *to_blender(axis))),
                                           None)


def add_keys(action: bpy.types.Action, path: str, length_s: float, values: list[Vector]) -> None:
    """Spreads the values evenly. A channel that never changes keeps only its ends."""
    if all(value == values[0] for value in values):
        values = values[:2]
    frames_per_key = length_s * FRAMES_PER_S / (len(values) - 1)
    for axis, series in enumerate(zip(*values)):
        keys = action.fcurves.new(path, index=axis).keyframe_points
        for index, value in enumerate(series):
            keys.insert(index * frames_per_key, value, options={"FAST"}).interpolation = "LINEAR"


def add_animation(rig: bpy.types.Object, clip: Clip, scale: Vector) -> None:
    spans = 2 * KEYS_PER_STEP if clip.step_m else round(clip.length_s * FRAMES_PER_S)
    poses = [clip.motion(clip.length_s * key / spans, scale) for key in range(spans + 1)]
    rotations = [solve(pose, scale) for pose in poses]
    action = bpy.data.actions.new(clip.name)
    action.id_root = "OBJECT"
    add_keys(action, 'pose.bones["hips"].location', clip.length_s,
             [hips_offset(pose, scale) + control(pose, "place") for pose in poses])
    for joint in PARENTS:
        add_keys(action, f'pose.bones["{joint}"].rotation_quaternion', clip.length_s,
                 [key[joint] for key in rotations])
    track = rig.animation_data_create().nla_tracks.new()
    track.name = action.name
    track.strips.new(action.name, 0, action)


def export_character(character: Character, path: Path) -> None:
    shape = join(layer.shape for layer in character.layers)
    triangles = triangle_count(shape)
    materials = len({piece.finish.material for piece in shape.pieces})
    if triangles >= MAX_TRIANGLES or materials > MAX_MATERIALS:
        raise ValueError(f"{path.stem} is over budget: {triangles=}, {materials=}")
    clear_scene()
    bpy.context.scene.render.fps = FRAMES_PER_S
    rig = add_armature(character.scale)
    add_body(path.stem, character, rig)
    for name, marker in character.markers.items():
        add_marker(name, marker, rig, character.scale)
    for clip in character.clips:
        add_animation(rig, clip, character.scale)
        if clip.step_m:
            add_node(f"step_{clip.name}", None, (0, 0, clip.step_m))
    export_glb(path)
