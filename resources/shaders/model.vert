in vec3 first;
in vec2 second;
out vec3 position;
out vec3 normal;
out vec3 local;
out vec2 picturePlace;
out vec4 paint; // The colour, and the haze.

void main()
{
    vec4 view = gl_ModelViewMatrix * placed(gl_Vertex);
    position = mat3(viewToWorld) * view.xyz;
    normal = mat3(viewToWorld) * (gl_NormalMatrix * turned(gl_Normal));
#ifdef TEXTURED
    picturePlace = second;
#endif
    local = gl_Vertex.xyz;
    paint = vec4(decode(tinted(first)), hazeAt(position));
    seeThroughAir(position, 1);
    // Far away, depth is too coarse to tell a track from its bed. Sliding towards the eye changes only the depth.
    view.xyz *= 1.0 - min(length(view.xyz) * 2e-6, 0.01);
    gl_Position = gl_ProjectionMatrix * view;
}
