! Where a variable is. The procedures that take one are bind(c): gfortran would otherwise pass some
! sections, such as particles%x, as a copy that is gone when they return.
module opalite_memory
    use, intrinsic :: iso_c_binding
    use opalite_errors
    implicit none (type, external)
    private
    public :: memory, locate

    ! As in descriptor.c.
    type, bind(c) :: memory
        type(c_ptr) :: data
        integer(c_size_t) :: element_size, size
        integer(c_int) :: type
    end type

    interface
        ! Fails unless it is contiguous.
        integer(c_int) function locate(name, data, found, error) bind(c, name='opl_fortran_locate')
            import
            character(kind=c_char), intent(in) :: name(*)
            type(*), dimension(..), target :: data
            type(memory), intent(out) :: found
            type(mca_error), intent(out) :: error
        end function
    end interface
end module
