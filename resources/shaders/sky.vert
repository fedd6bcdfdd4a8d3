out vec3 ray;

void main()
{
    vec2 slope = gl_Vertex.xy / vec2(gl_ProjectionMatrix[0][0], gl_ProjectionMatrix[1][1]);
    ray = mat3(viewToWorld) * vec3(slope, -1.0);
    gl_Position = vec4(gl_Vertex.xy, 1.0, 1.0);
}
