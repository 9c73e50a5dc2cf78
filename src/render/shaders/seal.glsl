// The depth of a unit square, as a strip of four vertices.

#ifdef VERTEX

uniform mat4 u_to_clip;

void main() { gl_Position = u_to_clip * vec4(gl_VertexID & 1, gl_VertexID >> 1, 0.0, 1.0); }

#else

void main() {}

#endif
