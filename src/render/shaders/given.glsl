// A shader's parameters are a struct, `Given`. The program sets it as `u`, and the vertex stage
// hands it on as `v`. On a software rasteriser each float of a uniform that a pixel reads costs as
// much as five multiplications, and a flat input costs nothing.

#ifndef VERTEX
flat in Given v;
#else
uniform Given u;
flat out Given v;
#endif
