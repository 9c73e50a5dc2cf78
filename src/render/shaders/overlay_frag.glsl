in vec2 v_texel;
flat in vec4 v_colour;

uniform sampler2D u_sheet;

out vec4 o_colour;

void main() {
  float coverage = texture(u_sheet, v_texel / vec2(textureSize(u_sheet, 0))).r;
  o_colour = vec4(v_colour.rgb, v_colour.a * coverage);
}
