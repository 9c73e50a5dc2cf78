// Each instance is one quad of the interface.

#ifdef VERTEX

layout(location = 0) in vec4 a_pixels;
layout(location = 1) in vec4 a_texels;
layout(location = 2) in vec4 a_colour;

uniform vec2 u_size;

out vec2 v_texel;
flat out vec4 v_colour;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 place = mix(a_pixels.xy, a_pixels.zw, corner) / u_size * 2.0 - 1.0;
  v_texel = mix(a_texels.xy, a_texels.zw, corner);
  v_colour = a_colour;
  gl_Position = vec4(place.x, -place.y, 0.0, 1.0);
}

#else

in vec2 v_texel;
flat in vec4 v_colour;

uniform sampler2D u_sheet;

out vec4 o_colour;

void main() {
  float coverage = texture(u_sheet, v_texel / vec2(textureSize(u_sheet, 0))).r;
  o_colour = vec4(v_colour.rgb, v_colour.a * coverage);
}

#endif
