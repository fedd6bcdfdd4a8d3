// The values of ww::Finish.

const int gravel = 2;
const int foliage = 3;
const int glow = 4;
const int blade = 5;

uniform int finish;
uniform float highlight;
in vec3 position;
in vec3 normal;
in vec3 local;
in vec2 picturePlace;
in vec4 paint;

void main()
{
    standAt(position);
    // A blade of grass is lit as the ground is.
    vec3 n = finish == blade ? up : normalize(gl_FrontFacing ? normal : -normal);
    vec3 colour = paint.rgb * (finish == blade ? 0.7 + 1.6 * local.z : 1.0);
#ifdef TEXTURED
    vec4 texel = texture(picture, picturePlace);
    if (texel.a < 0.5)
        discard;
    colour *= decode(texel.rgb);
#endif
#if defined(GRAINY) && (defined(SHADOWS) || !defined(INSTANCED))
    vec2 where = finish == gravel ? local.xy / 6.0 : vec2(local.x + local.y * 0.7, local.z + local.y * 0.4) / 26.0;
    float level = log2(length(position) / focalLength * (finish == gravel ? 70.0 : 14.0));
    colour *= max(1.0 + 2.2 * (textureLod(noiseMap, where, level).b - 0.5), 0.2);
#endif
#ifdef PAVED
    // A fine grain close up, and patches of wear further off.
    float grainLevel = log2(length(position) / focalLength * 160.0);
    colour *= 1.0 + 0.5 * (textureLod(noiseMap, local.xy / 2.5, grainLevel).b - 0.5)
        + 0.35 * (textureLod(noiseMap, local.xy / 90.0, grainLevel - 4.0).b - 0.5);
#endif
    float sunlit = sunShare(position, n);
    // Light comes through leaves, so their dark side is never very dark.
    vec3 light = finish == foliage ? lightOn(position, normalize(n + 0.6 * up), 0.25 + 0.75 * sunlit) * 0.85 : lightOn(position, n, sunlit);
    colour *= finish == glow ? vec3(1.0) : light;
#ifdef GLOSSY
    vec3 view = normalize(position);
    vec3 mirrored = reflect(view, n);
    float grazing = pow(1.0 - min(abs(dot(view, n)), 1.0), 4.0);
    vec3 surroundings = mix(vec3(0.1, 0.13, 0.07) * skyLight, skyColour(mirrored), smoothstep(-0.08, 0.04, dot(mirrored, up)));
    colour = mix(colour, surroundings, 0.05 + 0.3 * grazing) + sunLight * sunlit * 0.4 * pow(max(dot(mirrored, sun), 0.0), 60.0);
#endif
    colour = mix(colour, vec3(1.0, 0.5, 0.06), 0.2 * highlight);
    gl_FragColor = encode(hazed(colour, paint.a));
}
