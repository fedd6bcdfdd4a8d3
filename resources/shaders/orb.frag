uniform vec3 orbWay;
uniform float orbPixels;
uniform vec3 orbSun;
uniform vec3 orbAir;
in vec3 offset;

vec3 orbColour(vec3 direction)
{
#if defined(GAS)
    return gasAt(direction);
#elif defined(TEXTURED)
    vec2 place = vec2(atan(direction.y, direction.x) / 6.2832 + 0.5, acos(clamp(direction.z, -1.0, 1.0)) / 3.1416);
    return mix(decode(textureLod(picture, place, 0.0).rgb), vec3(0.7), cloudAt(direction, 1.0) * step(0.01, cloudCover));
#else
    return mix(soil, vec3(0.6), 0.5);
#endif
}

void main()
{
    float depth = sqrt(max(1.0 - dot(offset, offset), 0.0));
    vec3 normal = normalize(offset - depth * orbWay);
    float cover = clamp((1.0 - length(offset)) * orbPixels + 0.5, 0.0, 1.0);
    // One that is only a point is bright whatever its phase.
    float lit = max(pow(max(dot(normal, orbSun), 0.0), 0.7), smoothstep(2.5, 1.3, orbPixels) * 0.8);
    vec3 haze = 1.0 - exp(-orbAir * 0.4 / (depth + 0.1));
    vec3 colour = mix(orbColour(mat3(worldToBody) * normal) * fullSun, vec3(0.7), haze) * starLight * (lit + 0.004) * cover;

    float toRings = -(mat3(worldToBody) * offset).z / (mat3(worldToBody) * orbWay).z;
    vec3 point = offset + toRings * orbWay;
    float ring = min(ringAt(length(point)), 1.0) * (toRings > 0.0 ? 1.0 - cover : 1.0);
    colour = mix(colour, ringColour(point, orbSun), ring);
    cover = mix(cover, 1.0, ring);
    if (!(cover > 0.0))
        discard;

    vec3 kept;
    vec3 added;
    crossSky(normalize(orbWay + offset * orbPixels / focalLength), 6, kept, added);
    gl_FragColor = vec4(encode(colour / cover * kept + added).rgb, 1.0) * cover;
}
