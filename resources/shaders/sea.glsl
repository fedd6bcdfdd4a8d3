// A planet's waves, in bands. A band moves the surface where the vertices can show it, and tilts it where the pixels can.
// Beyond that, it only spreads the sun's picture.

#if defined(PLANET) && (defined(WATER) || defined(DEEP))
#define WAVES
uniform float seconds;
uniform vec3 textureAcross; // How the texture's coordinates grow, in world axes.
uniform vec3 textureAlong;

// Whole waves in the period of the tiles' coordinates, so that no seam shows. They are from 61 m to 2 m long.
const int bandCount = 9;
const vec2 bands[bandCount] = vec2[](vec2(501, 193), vec2(802, -151), vec2(811, 930), vec2(1777, 420), vec2(2203, -1689),
                                     vec2(2411, 3307), vec2(6029, -611), vec2(8501, 4999), vec2(11003, -10501));

// The metres that a pixel covers. It is not taken from the triangle, because a skirt would then show.
float pixelOnSea(vec3 position) { return dot(position, position) / (focalLength * max(abs(dot(position, up)), 0.1)); }

// The height, and the slope along both coordinates, of the first `count` bands as far as they are longer than `finest`.
// Noise bends the crests and gathers them into groups. Shallow water has only the short ones.
vec3 wavesAt(vec4 place, float finest, int count)
{
    vec4 noise = textureLod(noiseMap, place.xy / 2048.0, 1.0) - 0.5;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < count; ++i) {
        float wavelength = 32768.0 / length(bands[i]);
        // In deep water, and rounded to whole periods before the seconds start again.
        float perSecond = round(600.0 * sqrt(1.56 / wavelength)) / 600.0;
        float phase = 6.2832 * fract(dot(place.xy / 32768.0, bands[i]) - seconds * perSecond + noise.x * 110.0 / (wavelength + 12.0));
        float slope = 0.04 * max(1.0 + 3.0 * noise.y, 0.0) * smoothstep(finest, 2.0 * finest, wavelength) * smoothstep(0.0, 0.3 * wavelength, place.w);
        sum += slope * vec3(sin(phase) * wavelength / 6.2832, cos(phase) * normalize(bands[i]));
        noise = noise.yzwx;
    }
    return sum;
}
#endif
