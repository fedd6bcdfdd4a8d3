out vec3 ray;

void main()
{
    vec2 slope = gl_Vertex.xy / vec2(gl_ProjectionMatrix[0][0], gl_ProjectionMatrix[1][1]);
    ray = mat3(worldToLevel) * mat3(viewToWorld) * vec3(slope, -1.0);
    // Far enough out to be beyond a windscreen.
    vec4 depth = gl_ProjectionMatrix * vec4(0.0, 0.0, -2.5, 1.0);
    gl_Position = vec4(gl_Vertex.xy, max(depth.z / depth.w, -1.0), 1.0);
}
