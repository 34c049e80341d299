cpdef str fold(str word)
cpdef str restyle(str replacement, str original, bint curly)
cpdef str patch(str text, object changes)
cpdef object undoubled(object finding, str text)
