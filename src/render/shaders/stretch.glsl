// A picture over the whole screen, as a strip of four vertices. Mesa's software rasteriser has a
// path for exactly this, with BGRA pixels, which is three times as fast as its blit.

#ifdef VERTEX

out vec2 v_uv;

void main() {
  v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}

#else

in vec2 v_uv;

uniform sampler2D u_picture;

out vec4 o_colour;

void main() { o_colour = texture(u_picture, v_uv); }

#endif
