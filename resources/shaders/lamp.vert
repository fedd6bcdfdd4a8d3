in vec3 first;
in vec3 second; // The corner, and the lamp's radius.
out vec2 corner;
out vec4 light;

const float haloSize = 3.0;
const float leastPixels = 1.7;

void main()
{
    vec3 centre = (gl_ModelViewMatrix * gl_Vertex).xyz;
    float distance = length(centre);
    float facing = dot(gl_NormalMatrix * gl_Normal, -centre / distance);
    float radius = max(second.z, leastPixels * distance / focalLength);
    corner = second.xy * haloSize;
    light = vec4(first, smoothstep(0.0, 0.45, facing) * smoothstep(2600.0, 1400.0, distance));
    // A lamp shows through fog from further than what it stands on.
    light.a *= smoothstep(3.0 * hazeDepth, hazeDepth, distance);
    // In front of its own housing, however coarse the depth is out there.
    float nearer = 1.0 - min(0.3 / distance + 0.002 + distance * 4e-6, 0.5);
    gl_Position = gl_ProjectionMatrix * vec4((centre + vec3(corner * radius, 0.0)) * nearer, 1.0);
}
