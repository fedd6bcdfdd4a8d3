in vec3 first;
in vec3 second;
out vec3 position;
out vec3 normal;
out vec3 place;
out vec4 cover; // Forest, earthworks, track bed, and haze.

void main()
{
    vec4 view = gl_ModelViewMatrix * gl_Vertex;
    position = mat3(viewToWorld) * view.xyz;
    normal = gl_Normal;
    place = first;
    cover = vec4(second, hazeAt(position));
    gl_Position = gl_ProjectionMatrix * view;
}
