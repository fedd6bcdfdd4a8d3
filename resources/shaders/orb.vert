// A triangle round a far planet or moon.
uniform vec3 orbWay;
uniform float orbPixels;
uniform float orbReach;
out vec3 offset; // From its centre, in its radii.

void main()
{
    vec3 across = normalize(cross(orbWay, viewToWorld[1].xyz));
    offset = (across * gl_Vertex.x + cross(across, orbWay) * gl_Vertex.y) * (orbReach + 1.0 / orbPixels);
    gl_Position = (gl_ProjectionMatrix * vec4((orbWay + offset * orbPixels / focalLength) * mat3(viewToWorld), 0.0)).xyww;
}
