cimport cython
from speller.core.records cimport *
from speller.core.table cimport address_of, place

cdef int RARE

cdef uint64_t* _numbers(object array) except? NULL
@cython.locals(size=Py_ssize_t, ties=Py_ssize_t, least=int, count=int)
cpdef commonest(table, Py_ssize_t most)
