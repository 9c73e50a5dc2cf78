"""Turns material descriptions into Blender materials that export as the engine expects."""

from pathlib import Path

import bpy
import numpy as np

from toolkit.finishes import Material, linear


def jpeg_image(name: str, pixels: np.ndarray) -> bpy.types.Image:
    """An image backed by a JPEG file, which the exporter then embeds unchanged."""
    height, width, _ = pixels.shape
    path = str(Path(bpy.app.tempdir) / f"{name}.jpg")
    image = bpy.data.images.new(f"{name}_pixels", width, height)
    opaque = np.dstack([np.clip(pixels[::-1], 0, 1), np.ones((height, width))])
    image.pixels.foreach_set(opaque.astype(np.float32).ravel())
    image.file_format, image.filepath_raw = "JPEG", path
    image.save()
    return bpy.data.images.load(path)


def blender_material(material: Material) -> bpy.types.Material:
    """The scene's material of that name, made on first use."""
    if material.name in bpy.data.materials:
        return bpy.data.materials[material.name]
    made = bpy.data.materials.new(material.name)
    made.use_nodes = made.use_backface_culling = True
    inputs = made.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Roughness"].default_value = material.roughness
    inputs["Metallic"].default_value = material.metallic
    inputs["Emission"].default_value = (*linear(material.emission), 1)
    if material.from_kit:
        made["material"] = material.name
    if material.painter:
        texture = made.node_tree.nodes.new("ShaderNodeTexImage")
        texture.image = jpeg_image(material.name, material.painter())
        made.node_tree.links.new(texture.outputs["Color"], inputs["Base Color"])
    return made
