#version 120
// The library's preview, which Qt 3D draws. It does not follow common.glsl.

attribute vec3 vertexPosition;
attribute vec3 vertexNormal;
attribute vec3 vertexColor;
attribute vec2 vertexTexCoord;
uniform mat4 mvp;
uniform mat3 modelViewNormal;

varying vec3 normal;
varying vec3 paint;
varying vec2 picturePlace;

void main()
{
    normal = modelViewNormal * vertexNormal;
    paint = vertexColor;
    picturePlace = vertexTexCoord;
    gl_Position = mvp * vec4(vertexPosition, 1.0);
}
