"""Builds a character's skinned, animated Blender scene and writes it as binary glTF."""

from pathlib import Path

import bpy
from mathutils import Matrix, Vector

from characters.motion import Motion
from characters.posing import control, solve
from characters.sculpt import Character, Layer, triangle_count
from characters.skeleton import PARENTS, rest_places, strongest
from toolkit.export import (MAX_MATERIALS, add_colours, add_faces, add_node, add_normals, add_uvs,
                            clear_scene, export_glb, to_blender)
from toolkit.shading import split_at_creases
from toolkit.shape import Shape, join

MAX_TRIANGLES = 6000
FRAMES_PER_S = 30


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


def add_keys(action: bpy.types.Action, joint: str, channel: str, values: list[Vector]) -> None:
    for axis, series in enumerate(zip(*values)):
        keys = action.fcurves.new(f'pose.bones["{joint}"].{channel}', index=axis).keyframe_points
        for frame, value in enumerate(series):
            keys.insert(frame, value).interpolation = "LINEAR"


def add_animation(rig: bpy.types.Object, motion: Motion, length_s: float, scale: Vector) -> None:
    frames = range(round(length_s * FRAMES_PER_S) + 1)
    poses = [motion(frame / FRAMES_PER_S, scale) for frame in frames]
    rotations = [solve(pose, scale) for pose in poses]
    action = bpy.data.actions.new(motion.__name__)
    add_keys(action, "hips", "location", [control(pose, "shift") * scale for pose in poses])
    for joint in PARENTS:
        add_keys(action, joint, "rotation_quaternion", [frame[joint] for frame in rotations])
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
    for motion, length_s in character.durations_s.items():
        add_animation(rig, motion, length_s, character.scale)
    export_glb(path)
