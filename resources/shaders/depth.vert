in vec2 second;
out vec2 picturePlace;

void main()
{
#ifdef TEXTURED
    picturePlace = second;
#endif
    gl_Position = gl_ModelViewProjectionMatrix * placed(gl_Vertex);
}
