in vec3 first;
in vec3 second;
in vec3 third;
in vec3 fourth;
out vec3 position;
out vec3 normal;
out vec4 place; // Texture x and y, the height that the climate feels, and the depth of water.
out vec4 cover; // Forest, earthworks, track bed, and haze.
out vec4 makeup; // Rock, sand, snow, and moisture.

void main()
{
    vec4 view = gl_ModelViewMatrix * gl_Vertex;
    position = mat3(viewToWorld) * view.xyz;
    normal = gl_Normal;
    place = vec4(first, fourth.y);
    cover = vec4(second, hazeAt(position));
    makeup = vec4(third, fourth.x);
    gl_Position = gl_ProjectionMatrix * view;
}
