uniform float treeLine;
uniform float snowLine;
in vec2 share;
in vec3 position;
in vec3 normal;
in vec4 place;
in vec4 cover;
in vec4 makeup;
in vec4 broadNoise;

// The values of ww::Material.
const int meadow = 0;
const int forest = 1;
const int stone = 2;
const int sand = 3;
const int snowfield = 4;

uniform sampler2DArray ownMaps;
uniform vec2 ownFrames[5]; // For each material: its repeats in a metre, and its layer.
uniform float photoInset;  // Half a pixel.

// On a planet: noise as wide as countries, for the view from high up.
vec4 vast = vec4(0.0);
float soilShade = 1.0;

// The author's picture at two sizes, mixed by noise so that it does not show as a grid.
vec3 own(int material, vec3 generated, vec4 broad, vec4 middle)
{
#if OWN_TEXTURES != 0
    if ((OWN_TEXTURES & (1 << material)) != 0) {
        vec2 at = place.xy * ownFrames[material].x * vec2(1.0, -1.0);
        vec3 small = texture(ownMaps, vec3(at, ownFrames[material].y)).rgb;
        vec3 large = texture(ownMaps, vec3(vec2(2.0 * at.x + at.y, 2.0 * at.y - at.x) / 4.0, ownFrames[material].y)).rgb;
        return decode(mix(small, large, smoothstep(-0.06, 0.06, middle.b + 0.5 * middle.g))) * (0.8 + 0.7 * broad.r + 0.4 * middle.r);
    }
#endif
    return generated;
}

vec3 landColour(float levelness, vec4 broad, vec4 middle, vec4 fine)
{
    float height = place.z + 900.0 * vast.a + 260.0 * broad.g + 50.0 * middle.r;
    float ragged = 0.7 * middle.r + 0.3 * fine.r;
    float moisture = makeup.w + (0.25 * broad.r + 0.3 * vast.r) * min(5.0 * makeup.w, 1.0);

    vec3 colour = mix(vec3(0.085, 0.165, 0.036), vec3(0.215, 0.235, 0.07), clamp(0.42 + 1.2 * vast.b + 1.5 * broad.r + 0.7 * middle.g, 0.0, 1.0));
    colour = own(meadow, mix(vec3(0.33, 0.27, 0.11), colour, smoothstep(0.22, 0.52, moisture)), broad, middle);
    // From far off, the finer noise would show how it repeats.
    float far = clamp(length(position) / 3000.0 - 0.3, 0.0, 0.85);
    vec3 heath = mix(vec3(0.125, 0.15, 0.055), vec3(0.23, 0.175, 0.1), clamp(0.5 + 2.0 * (1.0 - far) * middle.g + broad.b, 0.0, 1.0));
    colour = mix(colour, heath, smoothstep(-100.0, 80.0, height - treeLine));
    // Noise gives a wood a ragged edge even where the vertices are far apart.
    float wood = smoothstep(0.38, 0.56, cover.x + (0.7 * vast.g + 0.8 * broad.b + 0.5 * middle.r) * min(4.0 * cover.x, 1.0));
    colour = mix(colour, own(forest, vec3(0.032, 0.07, 0.026) * (1.0 + 2.2 * middle.b + broad.a), broad, middle), 0.9 * wood);
    colour = mix(colour, vec3(0.2, 0.185, 0.09), cover.y * clamp(0.35 + 1.6 * middle.b, 0.0, 1.0));

    float desert = smoothstep(0.24, 0.14, moisture);
    float shore = smoothstep(-2.2, -0.8, place.w + 2.0 * ragged) * smoothstep(12.0, 2.0, fwidth(place.w) + length(position) / 20000.0);
    colour = mix(colour, own(sand, soil * soilShade * (1.0 + 0.7 * vast.g + 0.4 * vast.b + 0.25 * broad.r), broad, middle), smoothstep(0.3, 0.7, max(desert, shore) + makeup.y + 0.4 * ragged));

    float bare = 0.2 * smoothstep(0.0, 600.0, height - treeLine);
    float rock = smoothstep(0.8, 0.72, levelness - bare - 0.4 * makeup.x + 0.2 * middle.r + 0.12 * middle.a + 0.04 * fine.r);
    float grain = 1.0 + 1.1 * middle.b + 0.7 * fine.g;
#ifdef SHADOWS
    // Seen from above, noise is stretched on a cliff. Where there is time for it, layers run across that.
    vec2 across = vec2(place.x + 0.5 * place.y, 3.0 * place.z + 14.0 * middle.g);
    grain = 1.0 + 0.4 * middle.b + 1.3 * (texture(noiseMap, across / 512.0).a - 0.5) + 1.1 * (texture(noiseMap, across / 32.0).b - 0.5);
#endif
    colour = mix(colour, own(stone, mix(vec3(0.17, 0.165, 0.16), soil * mix(vec3(0.7), vec3(0.7, 0.45, 0.39), min(5.0 * (soil.r - soil.b), 1.0)), desert) * grain, broad, middle), rock);
#ifdef PHOTO
    vec4 photo = texture(picture, mix(vec2(photoInset), vec2(1.0 - photoInset), share));
    colour = mix(colour, 0.8 * decode(photo.rgb / max(photo.a, 0.004)), photo.a * (1.0 - 0.7 * cover.y));
#endif
    colour = mix(colour, vec3(0.21, 0.19, 0.155), smoothstep(0.35, 0.75, cover.z + 0.6 * fine.r));
    colour *= 1.0 + 0.7 * fine.b + 0.3 * fine.g + 0.35 * (1.0 - far) * middle.a;

    float thaw = 15.0 + min(length(position) / 900.0, 400.0);
    float snow = smoothstep(-thaw, thaw, height - snowLine) * smoothstep(0.7, 0.78, levelness + 0.2 * middle.g);
#ifdef PHOTO
    snow *= snowLine < -1e4 ? 1.0 : 1.0 - photo.a;
#endif
    return mix(colour, own(snowfield, vec3(0.66, 0.68, 0.72), broad, middle), mix(smoothstep(0.3, 0.7, snow + makeup.z + 0.4 * ragged), snow, smoothstep(100.0, 400.0, thaw)) * (1.0 - cover.z));
}

// Where the ground is under water, the mesh is the water's surface. So water costs no pass of its own.
vec3 waterColour(vec3 bed, vec4 middle, vec4 fine)
{
    vec3 view = normalize(position);
    vec3 n = normalize(up + vec3(middle.ba * 0.3 + fine.rg * 0.16, 0.0) * mat3(worldToLevel) * 0.5);
#ifdef WAVES
    vec2 slope = wavesAt(place, 2.5 * pixelOnSea(position), bandCount).yz;
    n = normalize(n - (slope.x + 0.3 * fine.b) * textureAcross - (slope.y + 0.3 * fine.a) * textureAlong);
#endif
    vec3 mirrored = reflect(view, n);
    float grazing = 1.0 - abs(dot(view, n));
    grazing *= grazing * grazing * grazing;
    vec3 body = mix(vec3(0.008, 0.04, 0.07), vec3(0.03, 0.15, 0.15), 1.0 / (1.0 + place.w / 6.0));
#ifdef PLANET
    body = mix(vec3(0.004, 0.018, 0.06), body * vec3(1.0, 1.5, 1.5), 1.0 / (1.0 + place.w / 70.0));
#endif
    body = mix(body * min(skyLight, 1.0), bed, max(1.005 / (1.0 + place.w * place.w * 1.5) - 0.005, 0.0));
    float glint = smoothstep(0.994, 1.0, dot(mirrored, sun));
#ifdef WAVES
    // Waves that are too small to see spread the sun's picture.
    float facing = max(dot(mirrored, sun), 0.0);
    glint = mix(0.45 * pow(facing, 400.0), 0.1 * pow(facing, 30.0), 0.25 + 0.75 * smoothstep(0.5, 30.0, pixelOnSea(position))) * 2.0;
#endif
    vec3 colour = mix(body, skyColour(mirrored + 0.12 * up) * 0.8, 0.04 + 0.7 * grazing) + sunLight * glint * 0.6;
#if defined(WAVES) && defined(WATER)
    // Surf runs up the shallows in ragged bands.
    float band = sin(16.0 * place.w + 1.047 * seconds + 9.0 * middle.r);
    float foam = smoothstep(0.7, 0.95, 0.5 * band + 1.2 * fine.r + 1.6 * fine.a + 0.6 * middle.b + 0.7 - 0.9 * place.w);
    colour = mix(colour, vec3(0.6) * lightOn(position, up, 1.0), 0.7 * foam * smoothstep(12.0, 1.0, pixelOnSea(position)) * smoothstep(1.2, 0.7, place.w));
#endif
#ifdef PLANET
    float ice = smoothstep(330.0, 370.0, place.z + place.w - snowLine + 700.0 * vast.a + 60.0 * middle.r);
    colour = mix(colour, vec3(0.56, 0.63, 0.7) * (1.0 + 0.5 * vast.r + 0.3 * middle.b) * lightOn(position, up, 1.0), ice);
#endif
    return colour;
}

#ifdef CONTOURS
uniform float contourStep;
uniform float eyeHeight;
uniform float curvature;

// Every fifth is stronger. Where they crowd, they fade.
float contourAt(vec3 position)
{
    vec3 level = mat3(worldToLevel) * position;
    // How much further from the centre it is than the eye, in a form that floats can work out and that holds when flat.
    float gain = 2.0 * level.z + curvature * dot(level, level);
    float steps = (eyeHeight + gain / (1.0 + sqrt(max(1.0 + curvature * gain, 0.0)))) / contourStep;
    float width = max(fwidth(steps), 1e-4);
    float strength = mod(round(steps), 5.0) == 0.0 ? 0.8 : 0.45 * smoothstep(0.5, 0.2, width);
    return strength * smoothstep(1.0, 0.3, abs(steps - round(steps)) / width) * smoothstep(1e-4, 2e-3, width);
}
#endif

void main()
{
    // Each scale divides the period of the tiles' coordinates, so that no seam shows.
    // In a quick picture, near tiles have vertices enough for the broadest, and far ones do without the finest.
#ifdef QUICK_NEAR
    vec4 broad = broadNoise;
#else
    vec4 broad = texture(noiseMap, place.xy / 4096.0) - 0.5;
#endif
    vec4 middle = texture(noiseMap, vec2(place.x + place.y, place.y - place.x) / 256.0) - 0.5;
#ifdef QUICK_FAR
    vec4 fine = vec4(0.0);
#else
    vec4 fine = texture(noiseMap, place.xy / 8.0) - 0.5;
#endif
#ifdef QUICK_NEAR
    fine *= clamp(2.0 - length(position) / 330.0, 0.0, 1.0);
#endif
    vec3 n = normalize(normal);
    standAt(position);
#ifdef PLANET
    vec3 direction = mat3(worldToBody) * up;
    // It is bent, or it would show how it repeats.
    vec3 bent = direction * 71.0 + 0.55 * sin(direction.yzx * 61.0 + sin(direction.zxy * 37.0));
    vast = 0.6 * volumeAt(direction * 3.1) + 0.6 * volumeAt(bent) * smoothstep(0.35, 0.08, length(position) / planetRadius);
    // Lowlands are darker, as a moon's seas are.
    soilShade = 0.9 + 0.45 * clamp((length(eyeOnPlanet + position / planetRadius) - 1.0) * 700.0, -1.0, 0.5);
#if defined(CLOUDS) && defined(SHADOWS)
    float underCloud = max(cloudRadius - length(eyeOnPlanet + position / planetRadius), 0.0);
    sunLight *= 1.0 - 0.6 * cloudAt(mat3(worldToBody) * normalize(up + sun * underCloud / max(dot(up, sun), 0.15)), length(position) / planetRadius);
#endif
#endif
#if defined(PLANET) && defined(GAS)
    vec3 colour = gasAt(direction) * (1.0 + 0.5 * vast.g + 0.5 * volumeAt(bent * 19.0).r * smoothstep(0.02, 0.002, length(position) / planetRadius) + 0.3 * broad.r)
                  * lightOn(position, up, 1.0);
#elif defined(DEEP)
    vec3 colour = waterColour(vec3(0.0), middle, fine);
#else
    vec3 colour = landColour(dot(n, up), broad, middle, fine) * lightOn(position, n, sunShare(position, n));
#ifdef CONTOURS
    colour = mix(colour, vec3(0.03, 0.012, 0.0), contourAt(position));
#endif
#endif
#ifdef WATER
    colour = mix(colour, waterColour(colour, middle, fine), clamp(place.w / max(fwidth(place.w), 0.2), 0.0, 1.0));
#endif
    gl_FragColor = encode(hazed(colour, cover.w));
}
